//! A database that goes away, and comes back.

use std::io;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use stayput_testkit::State::Red;
use stayput_testkit::{GitHub, Recording, Server};

use crate::operating::{await_sweep, planned_unheard};
use crate::{BIN, assert_reviewed_once, assert_says};

/// Relays to Postgres. None while it is cut.
#[derive(Clone)]
struct Cable(Arc<Mutex<Option<Vec<TcpStream>>>>);

impl Cable {
    /// Also returns the database's URL through the cable.
    fn lay() -> (Self, String) {
        let url = std::env::var("STAYPUT_TEST_POSTGRES").unwrap();
        let postgres = url.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = url.replace(&postgres, &listener.local_addr().unwrap().to_string());
        let cable = Self(Arc::new(Mutex::new(Some(Vec::new()))));
        let connections = cable.0.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(connections) = connections.lock().unwrap().as_mut() {
                    let far = TcpStream::connect(&postgres).unwrap();
                    relay(&near, &far);
                    relay(&far, &near);
                    connections.extend([near, far]);
                }
            }
        });
        (cable, url)
    }

    fn cut(&self) {
        for connection in self.0.lock().unwrap().take().unwrap() {
            let _ = connection.shutdown(Shutdown::Both);
        }
    }

    fn mend(&self) {
        *self.0.lock().unwrap() = Some(Vec::new());
    }
}

fn relay(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || {
        let _ = io::copy(&mut from, &mut to);
        to.shutdown(Shutdown::Both)
    });
}

#[test]
#[ignore = "needs Postgres, with its URL in STAYPUT_TEST_POSTGRES"]
fn an_outage_means_503_and_loses_no_review() {
    let (github, (cable, url)) = (GitHub::start(), Cable::lay());
    let settings = [("STAYPUT_DATABASE_URL", &*url), ("STAYPUT_SWEEP_SECONDS", "1")];
    let mut server = Server::with_env(BIN, &github, &settings);
    await_sweep(&github, &server);

    cable.cut();
    let (pull, webhooks) = planned_unheard(&github, "acme/infra", &Recording::network());
    assert!(webhooks.iter().map(|webhook| github.deliver(webhook)).any(|status| status == 503));
    assert_eq!((server.get("/readyz").0, server.get("/healthz").0), (503, 200));
    assert_says(&server.get("/metrics").1, "stayput_up 0\n");

    cable.mend();
    pull.wait_for(Red);
    server.settle();
    assert_reviewed_once(&pull);
    assert_eq!(server.get("/readyz").0, 200);

    // A start during an outage waits for its end.
    cable.cut();
    let log = server.dir().join("stayput.log");
    thread::scope(|scope| {
        scope.spawn(|| server.restart());
        let waiting = || std::fs::read_to_string(&log).unwrap().find("waiting for the database");
        github.eventually("the server to wait", waiting);
        cable.mend();
    });
    assert_eq!(server.get("/readyz").0, 200);
}
