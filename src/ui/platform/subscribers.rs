//! Redraws components when state outside the component tree changes.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread::LocalKey;

use yew::prelude::*;

#[derive(Default)]
pub struct Subscribers(RefCell<Vec<Rc<UseForceUpdateHandle>>>);

impl Subscribers {
    pub fn notify(&self) {
        // An update may mount or unmount subscribers.
        let subscribers = self.0.borrow().clone();
        subscribers.iter().for_each(|subscriber| subscriber.force_update());
    }
}

#[hook]
pub fn use_subscription(topic: &'static LocalKey<Subscribers>) {
    let update = Rc::new(use_force_update());
    use_memo((), |()| {
        topic.with(|subscribers| subscribers.0.borrow_mut().push(update.clone()));
        Subscription { topic, update }
    });
}

struct Subscription {
    topic: &'static LocalKey<Subscribers>,
    update: Rc<UseForceUpdateHandle>,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.topic.with(|subscribers| {
            subscribers.0.borrow_mut().retain(|other| !Rc::ptr_eq(other, &self.update))
        });
    }
}
