mod page;
mod search;
