mod case;
mod page;
mod search;
