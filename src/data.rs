//! The files of `static/data`. The site fetches them, and every other build has them compiled in.

use std::hash::Hasher;

/// Public API reads this directly, so that it works in any build. The site never links it.
pub static NETWORK: &[u8] = include_bytes!("../static/data/network.bin");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// The cases of CFOP.
    Algorithms,
    /// The weights of the chess engine's evaluation, written by `examples/tune`.
    Network,
    Openings,
    /// Written by `examples/puzzles`.
    Puzzles,
}

impl Data {
    pub const ALL: [Self; 4] = [Self::Algorithms, Self::Network, Self::Openings, Self::Puzzles];

    /// The file's name without its ending.
    pub fn name(self) -> &'static str {
        match self {
            Self::Algorithms => "algorithms",
            Self::Network => "network",
            Self::Openings => "openings",
            Self::Puzzles => "puzzles",
        }
    }

    /// `None` on the site, until it has been supplied.
    pub fn bytes(self) -> Option<&'static [u8]> {
        #[cfg(test)]
        declared::check(self);
        source::bytes(self)
    }

    pub fn text(self) -> Option<&'static str> {
        str::from_utf8(self.bytes()?).ok()
    }

    /// Gives the site's page or worker a file that was fetched. Only the first one counts.
    pub fn supply(self, bytes: Vec<u8>) {
        source::supply(self, bytes);
    }
}

/// Whether these are the bytes whose hash `tools/site` has put into this address.
pub fn is_named_after(address: &str, bytes: &[u8]) -> bool {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    address.contains(&format!("-{:016x}.", hasher.finish()))
}

#[cfg(all(target_family = "wasm", any(feature = "web", feature = "worker")))]
mod source {
    use std::sync::OnceLock;

    use super::Data;

    static SUPPLIED: [OnceLock<Vec<u8>>; Data::ALL.len()] = [const { OnceLock::new() }; _];

    pub fn bytes(data: Data) -> Option<&'static [u8]> {
        SUPPLIED[data as usize].get().map(Vec::as_slice)
    }

    pub fn supply(data: Data, bytes: Vec<u8>) {
        SUPPLIED[data as usize].get_or_init(|| bytes);
    }
}

#[cfg(not(all(target_family = "wasm", any(feature = "web", feature = "worker"))))]
mod source {
    use super::Data;

    pub fn bytes(data: Data) -> Option<&'static [u8]> {
        Some(match data {
            Data::Algorithms => include_bytes!("../static/data/algorithms.txt"),
            Data::Network => super::NETWORK,
            Data::Openings => include_bytes!("../static/data/openings.tsv"),
            Data::Puzzles => include_bytes!("../static/data/puzzles.csv"),
        })
    }

    pub fn supply(_: Data, _: Vec<u8>) {}
}

/// Tests have every file, so they would not otherwise notice a job that a worker runs without one.
#[cfg(test)]
pub mod declared {
    use std::cell::Cell;

    use super::Data;

    thread_local! {
        static OF_RUNNING_JOB: Cell<&'static [Data]> = const { Cell::new(&Data::ALL) };
    }

    /// Until this is dropped, reading any other data fails the test.
    pub struct Only(&'static [Data]);

    pub fn only(declared: &'static [Data]) -> Only {
        Only(OF_RUNNING_JOB.replace(declared))
    }

    impl Drop for Only {
        fn drop(&mut self) {
            OF_RUNNING_JOB.set(self.0);
        }
    }

    pub(super) fn check(data: Data) {
        let is_declared = OF_RUNNING_JOB.get().contains(&data);
        assert!(is_declared, "add `=> [{data:?}]` to this job in its list of `jobs!`");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "=> [Openings]"]
    fn reading_what_a_job_has_not_declared_fails() {
        let _only = declared::only(&[Data::Network]);
        Data::Openings.bytes();
    }

    /// `tools/site` tests the same name.
    #[test]
    fn only_the_whole_file_fits_its_name() {
        let fits = |text: &str| is_named_after("data/a-85944171f73967e8.txt", text.as_bytes());
        assert_eq!(["foobar", "fooba", "<!doctype html>"].map(fits), [true, false, false]);
    }
}
