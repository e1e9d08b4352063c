//! What the messages of one language ask for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

#[derive(Default)]
pub struct Catalogue {
    /// Terms too, with their leading hyphen.
    pub messages: BTreeMap<String, Message>,
    faults: Vec<String>,
}

#[derive(Default)]
pub struct Message {
    /// Arguments that it prints.
    pub shown: BTreeSet<String>,
    /// Arguments that choose among its variants.
    choosing: BTreeSet<String>,
    /// Other messages, and terms.
    pub references: BTreeSet<String>,
}

impl Catalogue {
    pub fn add(&mut self, file: &str, text: &str) {
        let prefix = file.replace(".ftl", "-");
        for entry in parse(text).unwrap_or_else(|(rest, _)| rest).body {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                Entry::Junk { content } => {
                    let line = content.lines().next().unwrap_or_default();
                    self.faults.push(format!("{file} cannot be read at “{line}”"));
                    continue;
                }
                _ => continue,
            };
            if !id.starts_with('-') && !id.starts_with(&prefix) {
                self.faults.push(format!("{id} is in {file}, and should start with {prefix}"));
            }
            let mut message = Message::default();
            match pattern {
                Some(pattern) => message.read_pattern(&pattern),
                None => self.faults.push(format!("{id} has no text")),
            }
            if self.messages.insert(id.clone(), message).is_some() {
                self.faults.push(format!("{id} is there twice"));
            }
        }
    }

    /// Of messages only, since each language has terms of its own.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.messages.keys().filter(|id| !id.starts_with('-'))
    }

    /// What a message needs, with what the messages within it need.
    pub fn arguments(&self, id: &str) -> BTreeSet<String> {
        let (mut arguments, mut seen, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![id]);
        while let Some(id) = waiting.pop() {
            if let Some(message) = self.messages.get(id).filter(|_| seen.insert(id)) {
                arguments.extend(message.shown.union(&message.choosing).cloned());
                // A term sees only the parameters that are written at its use.
                let inner = message.references.iter().filter(|id| !id.starts_with('-'));
                waiting.extend(inner.map(String::as_str));
            }
        }
        arguments
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = self.faults.clone();
        for (id, message) in &self.messages {
            let missing = message.references.iter().filter(|it| !self.messages.contains_key(*it));
            faults.extend(missing.map(|other| format!("{id} refers to {other}, which is missing")));
        }
        faults
    }
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                match selector {
                    InlineExpression::VariableReference { id } => {
                        self.choosing.insert(id.name.into());
                    }
                    other => self.read_inline(other),
                }
                variants.iter().for_each(|variant| self.read_pattern(&variant.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.shown.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            // The app defines no functions, so each counts as missing.
            InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
