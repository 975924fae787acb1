//! The analysis through its one public function, on recorded and on generated pull requests.

mod change;
mod corpus;
mod fixes;
mod lookalikes;
mod pairing;
mod refactors;
mod rules;
