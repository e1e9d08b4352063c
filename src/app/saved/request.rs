//! What a page can ask of the store.

use std::rc::Rc;

use super::editing::Intent;
use super::keys::{PIECES, key};
use super::{
    Document, Done, Draft, Event, Export, FileRows, Grown, Growth, Host, Id, Importing, Item,
    Place, RowChange, RowId, RowReader, RowSummary, Store, Summary, Table, Version,
};
use crate::app::upload::Upload;

/// A change. It takes effect in memory at once, and is committed shortly.
pub enum Write {
    Show(Id),
    Edit(Id, Draft),
    Unlisted(Id, Draft),
    Save(Id, Draft),
    KeepVersion(Id),
    Place(Id, Place),
    Unlist(Id),
    /// The page will not change it again, so another tab may once it is committed.
    Release(Id),
    File(Id, String),
    PutRow(RowChange),
    RemoveRow {
        title: String,
        table: Table,
        id: RowId,
    },
    /// Moves rows to the bin as one item, for a page that has its own notice and Undo.
    RemoveRows(Table, Vec<RowId>),
    CancelImport,
}

/// A change that has to read first. Once begun, it goes on even if its page is left.
pub enum Command {
    Rename(Item, String),
    MoveToBin(Vec<Item>),
    /// The same, with a notice that names it and offers Undo.
    Remove(Item, String),
    Restore(Vec<Item>),
    Destroy(Vec<Item>),
    /// Adds rows, and moves the items that they take the place of to the bin.
    AddRows(FileRows, Vec<Item>),
    /// Restores the first items and, if there were any to restore, moves the second to the bin.
    Exchange(Vec<Item>, Vec<Item>),
    RestoreVersion(Version),
    MarkSetAside(Id, bool),
    /// Commits, and tells the user whether what they saved is now stored.
    ConfirmKept,
}

type Reply<T, A> = Box<dyn FnOnce(T) -> A>;

/// A request that has to wait for the database. Its reply makes the page's next action.
pub enum Read<A> {
    Document(Id, Reply<Option<Document>, A>),
    Peek(Id, Reply<Option<Document>, A>),
    File(Id, Reply<Option<String>, A>),
    Rows(Table, RowReader<A>),
    List(Reply<Vec<Summary>, A>),
    /// A document's content as it is stored.
    Text(Id, Reply<Option<String>, A>),
    Importing(Reply<Importing, A>),
    Run(Command, Option<Reply<Done, A>>),
    /// Like a command, it goes on even if its page is left.
    Grow(Box<Growth>, Option<Reply<Grown, A>>),
}

/// A request about all of the store. Few pages make one, so a release fetches their code apart.
pub enum Manage<A> {
    /// The documents, and what the Library lists of the tables.
    ListAll(Reply<(Vec<Summary>, Vec<RowSummary>), A>),
    /// A document's earlier versions, each with the start of its text.
    Versions(Id, Reply<Vec<(Version, String)>, A>),
    Export(Reply<Export, A>),
    PreviewImport(Upload),
    ConfirmImport,
}

fn then<T: 'static, A: 'static, B: 'static>(
    reply: Reply<T, A>,
    wrap: Rc<dyn Fn(A) -> B>,
) -> Reply<T, B> {
    Box::new(move |answer| wrap(reply(answer)))
}

impl<A: 'static> Manage<A> {
    pub fn map<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> Manage<B> {
        match self {
            Self::ListAll(reply) => Manage::ListAll(then(reply, wrap)),
            Self::Versions(id, reply) => Manage::Versions(id, then(reply, wrap)),
            Self::Export(reply) => Manage::Export(then(reply, wrap)),
            Self::PreviewImport(file) => Manage::PreviewImport(file),
            Self::ConfirmImport => Manage::ConfirmImport,
        }
    }
}

impl<A: 'static> Read<A> {
    pub fn map<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> Read<B> {
        match self {
            Self::Document(id, reply) => Read::Document(id, then(reply, wrap)),
            Self::Peek(id, reply) => Read::Peek(id, then(reply, wrap)),
            Self::File(id, reply) => Read::File(id, then(reply, wrap)),
            Self::Rows(table, reader) => Read::Rows(table, reader.map(wrap)),
            Self::List(reply) => Read::List(then(reply, wrap)),
            Self::Text(id, reply) => Read::Text(id, then(reply, wrap)),
            Self::Importing(reply) => Read::Importing(then(reply, wrap)),
            Self::Grow(growth, reply) => Read::Grow(growth, reply.map(|reply| then(reply, wrap))),
            Self::Run(command, reply) => Read::Run(command, reply.map(|reply| then(reply, wrap))),
        }
    }
}

impl<H: Host> Store<H> {
    pub fn write(&self, write: Write) {
        match write {
            Write::Show(id) => self.show(id),
            Write::Edit(id, draft) => self.write_content(&id, draft, Intent::Edit),
            Write::Unlisted(id, draft) => self.write_content(&id, draft, Intent::Unlisted),
            Write::Save(id, draft) => self.write_content(&id, draft, Intent::Save),
            Write::KeepVersion(id) => self.keep_version(&id),
            Write::Place(id, place) => self.store_place(&id, place),
            Write::Unlist(id) => self.unlist(&id),
            Write::Release(id) => self.release(&id),
            Write::File(id, text) => self.set(key(PIECES, &id), Some(text.into())),
            Write::PutRow(change) => self.put_row(change),
            Write::RemoveRow { title, table, id } => self.remove_row(title, table, id),
            Write::RemoveRows(table, ids) => _ = self.remove_rows(&table, &ids),
            Write::CancelImport => self.cancel_import(),
        }
    }

    pub async fn read<A>(&self, read: Read<A>) -> Option<A> {
        Some(match read {
            Read::Document(id, reply) => reply(self.load(&id).await.ok().flatten()),
            Read::Peek(id, reply) => reply(self.peek(&id).await),
            Read::File(id, reply) => {
                reply(self.piece(&id).await.ok().flatten().as_deref().map(String::from))
            }
            Read::Rows(table, reader) => self.read_rows(&table, reader).await,
            Read::List(reply) => reply(self.list().await),
            Read::Text(id, reply) => reply(self.stored_text(&id).await),
            Read::Importing(reply) => reply(self.importing()),
            Read::Grow(growth, reply) => {
                let grown = self.grow(*growth).await;
                reply?(grown)
            }
            Read::Run(command, reply) => {
                let done = self.run(command).await;
                reply?(done)
            }
        })
    }

    pub async fn manage<A>(&self, request: Manage<A>) -> Option<A> {
        match request {
            Manage::ListAll(reply) => {
                return Some(reply((self.list().await, self.list_rows().await)));
            }
            Manage::Versions(id, reply) => return Some(reply(self.versions_to_show(&id).await)),
            Manage::Export(reply) => return Some(reply(self.export().await)),
            Manage::PreviewImport(file) => self.preview_import(file).await,
            Manage::ConfirmImport => self.confirm_import().await,
        }
        None
    }

    pub async fn run(&self, command: Command) -> Done {
        match command {
            Command::MoveToBin(items) => return self.move_to_bin(&items).await,
            Command::Restore(items) => return self.restore(&items).await,
            Command::Destroy(items) => return self.destroy(&items).await,
            Command::AddRows(rows, replaced) => return self.add_rows(rows, &replaced).await,
            Command::Exchange(back, away) => {
                let mut transaction = self.begin().await;
                transaction.restore(&back).await;
                if transaction.has_changes() {
                    transaction.move_to_bin(&away).await;
                }
                return self.conclude(transaction).await;
            }
            Command::RestoreVersion(version) => {
                return self.restore_version(&version).await.unwrap_or(Done::Nothing);
            }
            Command::Rename(item, name) => self.rename(&item, &name).await,
            Command::Remove(item, title) => self.remove(item, title).await,
            Command::MarkSetAside(id, set_aside) => self.mark_set_aside(&id, set_aside).await,
            Command::ConfirmKept => {
                self.host.report(Event::Kept { is_committed: self.flush().await });
            }
        }
        Done::InMemory
    }
}
