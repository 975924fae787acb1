//! The memory that all running jobs may hold together.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone)]
pub(crate) struct Budget {
    free: Arc<Semaphore>,
    total_kib: u32,
}

/// One job's share, given back when it is dropped. A job that needs more than the whole budget
/// gets all of it, and so runs alone.
pub(crate) struct Reservation {
    budget: Budget,
    permit: Option<OwnedSemaphorePermit>,
}

impl Budget {
    pub fn new(bytes: u64) -> Budget {
        let total_kib = u32::try_from(bytes >> 10).unwrap_or(u32::MAX).max(1);
        Budget { free: Arc::new(Semaphore::new(total_kib as usize)), total_kib }
    }

    pub fn reservation(&self) -> Reservation {
        Reservation { budget: self.clone(), permit: None }
    }

    fn kib(&self, bytes: u64) -> u32 {
        u32::try_from(bytes.div_ceil(1024)).unwrap_or(u32::MAX).min(self.total_kib)
    }
}

impl Reservation {
    pub fn bytes(&self) -> u64 {
        self.permit.as_ref().map_or(0, |permit| permit.num_permits() as u64) << 10
    }

    /// Grows to this size if that needs no waiting.
    pub fn try_grow_to(&mut self, bytes: u64) -> bool {
        let lacking = self.budget.kib(bytes).saturating_sub(self.budget.kib(self.bytes()));
        let Ok(extra) = self.budget.free.clone().try_acquire_many_owned(lacking) else {
            return false;
        };
        match &mut self.permit {
            Some(permit) => permit.merge(extra),
            None => self.permit = Some(extra),
        }
        true
    }

    /// Gives up its share while it waits, or two jobs could wait for each other for good.
    pub async fn grow_to(&mut self, bytes: u64) {
        if !self.try_grow_to(bytes) {
            self.permit = None;
            let wanted = self.budget.kib(bytes);
            self.permit = self.budget.free.clone().acquire_many_owned(wanted).await.ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: u64 = 1 << 20;

    #[tokio::test]
    async fn jobs_that_outgrow_the_budget_take_turns() {
        let budget = Budget::new(10 * MIB);
        let (mut first, mut second) = (budget.reservation(), budget.reservation());
        assert!(first.try_grow_to(4 * MIB) && second.try_grow_to(4 * MIB));
        assert!(!first.try_grow_to(7 * MIB));

        let grow = async |mut reservation: Reservation| {
            reservation.grow_to(500 * MIB).await;
            reservation.bytes()
        };
        assert_eq!(tokio::join!(grow(first), grow(second)), (10 * MIB, 10 * MIB));
        assert!(budget.reservation().try_grow_to(10 * MIB));
    }
}
