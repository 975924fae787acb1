//! Downloading plan artifacts and opening them, within the limits and the memory budget.

use std::collections::{BTreeSet, HashSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use stayput_analysis::roots::telling_words;
use stayput_analysis::{PlanInput, UnreadableInput};
use stayput_terraform::input::{Bundle, InputError, MAX_INFLATED_BYTES, Reading};
use stayput_terraform::source::split;

use super::Progress;
use super::runs::Artifact;
use crate::Error;
use crate::api::transport;
use crate::budget::Reservation;
use crate::error::blocking;
use crate::judge::{PlanSet, Plans};
use crate::remote::Remote;
use crate::seal::{SealKeys, unseal};

const PARALLEL_DOWNLOADS: usize = 4;
/// A plan is held as text, and the analysis takes up to three times as much again.
const MEMORY_PER_BYTE: u64 = 4;
/// Room for what no archive declares, such as a gzip in a zip. If it runs out, it is multiplied.
const FIRST_SPARE_BYTES: u64 = 4 << 20;
const SPARE_GROWTH: u64 = 16;
/// A file of such a name was meant as a plan, whatever it holds.
const PLAN_FILES: [&str; 2] = ["plan.json", "tfplan.json"];
const EXPIRED: &str = "it has expired or was deleted; re-run the workflow";

/// A head's plan artifacts, unpacked in memory.
pub(crate) struct Artifacts {
    bundles: Vec<(Bundle, Option<Timestamp>)>,
    /// Names and causes.
    unavailable: Vec<(String, String)>,
    is_settled: bool,
    reservation: Reservation,
}

type Download = Result<Vec<u8>, String>;

impl Artifacts {
    /// With `qualify`, names start with their workflow's, as they do where two would be equal.
    pub async fn fetch(
        remote: &Remote,
        progress: &Progress,
        qualify: bool,
        keys: Option<SealKeys>,
        mut reservation: Reservation,
    ) -> Result<Artifacts, Error> {
        let uploads = &progress.uploads;
        let names: HashSet<_> = uploads.iter().map(|upload| &upload.artifact.name).collect();
        let qualify = qualify || names.len() < uploads.len();
        let labels: Vec<_> = (uploads.iter())
            .map(|it| match qualify {
                true => (format!("{}/{}", it.workflow, it.artifact.name), it.artifact.created_at),
                false => (it.artifact.name.clone(), it.artifact.created_at),
            })
            .collect();
        let artifacts: Vec<_> = uploads.iter().map(|upload| &upload.artifact).collect();
        let mut spare = FIRST_SPARE_BYTES;
        loop {
            let (downloads, room) =
                download_all(remote, &artifacts, spare, &mut reservation).await?;
            let (unavailable, is_settled) = (progress.failed.clone(), progress.awaited.is_empty());
            let mut opened =
                Artifacts { bundles: Vec::new(), unavailable, is_settled, reservation };
            let (labels, keys, repository) =
                (labels.clone(), keys.clone(), remote.full_name.clone());
            let opened = blocking(move || {
                let unseal = |sealed: &[u8]| unseal(keys.as_ref(), &repository, sealed);
                let mut left = room;
                for ((name, uploaded), download) in labels.into_iter().zip(downloads) {
                    match download.map(|it| Bundle::open_sealed(&name, it, &unseal, &mut left)) {
                        Ok(bundle) => opened.bundles.push((bundle, uploaded)),
                        Err(cause) => opened.unavailable.push((name, cause)),
                    }
                }
                opened
            })
            .await?;
            if room == MAX_INFLATED_BYTES || !opened.bundles.iter().any(|(it, _)| it.lacked_room())
            {
                return Ok(opened);
            }
            (reservation, spare) = (opened.reservation, spare * SPARE_GROWTH);
        }
    }
}

/// Returns the artifacts and the room to unpack them in, once the reservation covers it. Their size
/// is known only after the download, so a job that then has to wait lets go and fetches them again.
async fn download_all(
    remote: &Remote,
    artifacts: &[&Artifact],
    spare: u64,
    reservation: &mut Reservation,
) -> Result<(Vec<Download>, u64), Error> {
    let listed = artifacts.iter().map(|artifact| artifact.size_in_bytes);
    let admitted: Vec<_> = within_limit(listed).collect();
    let packed = artifacts.iter().zip(&admitted).filter(|(_, fits)| **fits);
    let packed = reservation.bytes() + packed.map(|(it, _)| it.size_in_bytes).sum::<u64>();
    let mut needed = packed + spare * MEMORY_PER_BYTE;
    loop {
        reservation.grow_to(needed).await;
        let started: Vec<_> =
            artifacts.iter().zip(&admitted).map(|(it, fits)| download(remote, it, *fits)).collect();
        let mut downloads: Vec<_> =
            stream::iter(started).buffered(PARALLEL_DOWNLOADS).try_collect().await?;
        let sizes: Vec<_> = (downloads.iter())
            .map(|download| download.as_ref().map_or(0, |bytes| Bundle::inflated_size(bytes)))
            .collect();
        let mut room = spare;
        for ((download, size), fits) in
            downloads.iter_mut().zip(&sizes).zip(within_limit(sizes.iter().copied()))
        {
            if fits { room += size } else { *download = Err(too_large()) }
        }
        needed = packed + room * MEMORY_PER_BYTE;
        if reservation.try_grow_to(needed) {
            return Ok((downloads, room.min(MAX_INFLATED_BYTES)));
        }
    }
}

/// Whether each size fits into what those before it have left of the limit.
fn within_limit(sizes: impl Iterator<Item = u64>) -> impl Iterator<Item = bool> {
    sizes.scan(MAX_INFLATED_BYTES, |room, size| {
        Some(room.checked_sub(size).inspect(|left| *room = *left).is_some())
    })
}

fn too_large() -> String {
    let limit = MAX_INFLATED_BYTES >> 30;
    format!("with it, this commit's plan artifacts unpack to more than the limit of {limit} GiB")
}

async fn download(remote: &Remote, artifact: &Artifact, fits: bool) -> Result<Download, Error> {
    if artifact.expired {
        return Ok(Err(EXPIRED.to_owned()));
    }
    if !fits {
        return Ok(Err(too_large()));
    }
    match remote.client.download(&format!("/actions/artifacts/{}/zip", artifact.id)).await {
        Ok(response) => {
            // Enterprise Server lists the size before zipping, which a tiny file can exceed.
            let limit = artifact.size_in_bytes + (1 << 20);
            let bytes = transport::bytes(response, limit).await?;
            Ok(bytes.ok_or_else(|| "it is larger than GitHub lists it; re-run the workflow".into()))
        }
        Err(error) if error.status() == Some(410) => Ok(Err(EXPIRED.to_owned())),
        Err(error) => Err(error),
    }
}

impl Plans for Artifacts {
    fn read(&self) -> PlanSet<'_> {
        let mut set = PlanSet::default();
        let mut planless = Vec::new();
        for (bundle, uploaded) in &self.bundles {
            let Reading { plans, problems } = bundle.read();
            let is_harmless =
                |it: &InputError| it.problem.is_absence() || it.problem.is_other_form();
            if plans.is_empty() && problems.iter().all(is_harmless) {
                planless.extend(problems);
                continue;
            }
            set.unreadable.extend(problems.into_iter().map(PlanSet::unreadable));
            for plan in plans {
                set.uploaded.extend(uploaded.map(|time| (plan.name.clone(), time)));
                let (name, exposed) = (plan.name, !plan.sealed);
                set.plans.push(PlanInput { name, root: None, plan: plan.plan, exposed });
            }
        }
        if self.is_settled {
            let plans: Vec<_> = set.plans.iter().map(|plan| telling_words(&plan.name)).collect();
            planless.retain(|it| match it.problem.is_other_form() {
                true => !has_twin(&it.name, &plans),
                false => PLAN_FILES.contains(&split(&it.name).1),
            });
            set.unreadable.extend(planless.into_iter().map(PlanSet::unreadable));
        }
        let unavailable = self.unavailable.iter().cloned();
        set.unreadable.extend(unavailable.map(|(name, cause)| UnreadableInput { name, cause }));
        set
    }
}

/// Whether a binary plan or a plan's text is only another form of one that was read as JSON:
/// `tfplan-prod` is that of `plan-json-prod`, but not of `plan-json-dev`.
fn has_twin(name: &str, plans: &[BTreeSet<String>]) -> bool {
    let own = telling_words(name);
    plans.iter().any(|plan| own.is_subset(plan))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_plan_is_excused_only_by_its_own_json() {
        let plans = [telling_words("plan-json-prod/plan.json")];
        for twin in ["tfplan/tfplan", "tfplan-prod/out.bin", "terraform-plan-9fceb02d-4211/tfplan"]
        {
            assert!(has_twin(twin, &plans), "{twin}");
        }
        assert!(!has_twin("tfplan-dev/tfplan", &plans));
        assert!(!has_twin("tfplan/tfplan", &[]));
    }

    #[test]
    fn an_oversized_artifact_leaves_room_for_the_others() {
        let sizes = [MAX_INFLATED_BYTES - 5, u64::MAX, 5, 1];
        assert_eq!(within_limit(sizes.into_iter()).collect::<Vec<_>>(), [true, false, true, false]);
    }
}
