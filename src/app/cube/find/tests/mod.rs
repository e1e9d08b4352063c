mod case;
mod intake;
mod keys;
mod page;
mod search;
