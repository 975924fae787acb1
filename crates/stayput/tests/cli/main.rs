//! The program as people run it.

mod base;
mod check;
mod fix;
mod init;
mod manual;
mod project;
mod terraform;
mod usage;
