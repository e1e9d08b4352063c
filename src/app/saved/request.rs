//! What a page can ask of the store.

use std::rc::Rc;

use super::editing::Intent;
use super::keys::{FILES, key};
use super::{
    Document, Draft, Event, Export, Host, Id, Importer, Place, RowChanges, RowReader, Store,
    Summary, Table,
};
use crate::jobs::backup::Contents;

/// A change. It takes effect in memory at once, and is committed shortly.
pub enum Write {
    Show(Id),
    Edit(Id, Draft),
    Remember(Id, Draft),
    Keep(Id, Draft),
    Look(Id, Place),
    Unlist(Id),
    /// The page will not change it again, so another tab may once it is committed.
    Release(Id),
    KeepVersion(Id),
    File(Id, String),
    PutRows(RowChanges),
    RemoveRows {
        title: String,
        rows: Vec<RowChanges>,
    },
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
    /// The reply says whether all changes so far are committed.
    Commit(Reply<bool, A>),
    /// Commits, and tells the user whether what they saved is now stored.
    ConfirmKept,
    MarkSetAside(Id, bool),
    Rename(Id, String),
    MoveToBin(Vec<Id>),
    Restore(Vec<Id>),
    Destroy(Vec<Id>),
    Export(Reply<Export, A>),
    Import(Importer, Contents, Reply<Importer, A>),
}

impl<A: 'static> Read<A> {
    pub fn map<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> Read<B> {
        fn then<T: 'static, A: 'static, B: 'static>(
            reply: Reply<T, A>,
            wrap: Rc<dyn Fn(A) -> B>,
        ) -> Reply<T, B> {
            Box::new(move |answer| wrap(reply(answer)))
        }
        match self {
            Self::Document(id, reply) => Read::Document(id, then(reply, wrap)),
            Self::Peek(id, reply) => Read::Peek(id, then(reply, wrap)),
            Self::File(id, reply) => Read::File(id, then(reply, wrap)),
            Self::Rows(table, reader) => Read::Rows(table, reader.map(wrap)),
            Self::List(reply) => Read::List(then(reply, wrap)),
            Self::Text(id, reply) => Read::Text(id, then(reply, wrap)),
            Self::Commit(reply) => Read::Commit(then(reply, wrap)),
            Self::ConfirmKept => Read::ConfirmKept,
            Self::MarkSetAside(id, set_aside) => Read::MarkSetAside(id, set_aside),
            Self::Rename(id, name) => Read::Rename(id, name),
            Self::MoveToBin(ids) => Read::MoveToBin(ids),
            Self::Restore(ids) => Read::Restore(ids),
            Self::Destroy(ids) => Read::Destroy(ids),
            Self::Export(reply) => Read::Export(then(reply, wrap)),
            Self::Import(importer, part, reply) => Read::Import(importer, part, then(reply, wrap)),
        }
    }
}

impl<H: Host> Store<H> {
    pub fn write(&self, write: Write) {
        match write {
            Write::Show(id) => self.show(id),
            Write::Edit(id, draft) => self.write_content(&id, draft, Intent::Edit),
            Write::Remember(id, draft) => self.write_content(&id, draft, Intent::Remember),
            Write::Keep(id, draft) => self.write_content(&id, draft, Intent::Keep),
            Write::Look(id, place) => self.look(&id, place),
            Write::Unlist(id) => self.unlist(&id),
            Write::Release(id) => self.release(&id),
            Write::KeepVersion(_) => {}
            Write::File(id, text) => self.set(key(FILES, &id), Some(text.into())),
            Write::PutRows(rows) => self.put_rows(rows),
            Write::RemoveRows { title, rows } => self.remove_rows(&title, rows),
        }
    }

    pub async fn read<A>(&self, read: Read<A>) -> Option<A> {
        match read {
            Read::Document(id, reply) => return Some(reply(self.load(&id).await.ok().flatten())),
            Read::Peek(id, reply) => return Some(reply(self.peek(&id).await)),
            Read::File(id, reply) => {
                let text = self.get(&key(FILES, &id)).await.ok().flatten();
                return Some(reply(text.as_deref().map(String::from)));
            }
            Read::Rows(table, reader) => return Some(self.read_rows(&table, reader).await),
            Read::List(reply) => return Some(reply(self.list().await)),
            Read::Text(id, reply) => return Some(reply(self.stored_text(&id).await)),
            Read::Commit(reply) => return Some(reply(self.flush().await)),
            Read::Export(reply) => return Some(reply(self.export().await)),
            Read::Import(mut importer, contents, reply) => {
                self.import(&mut importer, contents).await;
                return Some(reply(importer));
            }
            Read::ConfirmKept => {
                self.host.report(Event::Kept { is_committed: self.flush().await });
            }
            Read::MarkSetAside(id, set_aside) => self.mark_set_aside(&id, set_aside).await,
            Read::Rename(id, name) => self.rename(&id, &name).await,
            Read::MoveToBin(ids) => self.move_to_bin(&ids).await,
            Read::Restore(ids) => self.restore(&ids).await,
            Read::Destroy(ids) => self.destroy(&ids),
        }
        None
    }
}
