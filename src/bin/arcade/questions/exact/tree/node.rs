//! The tree of values that JSON and YAML share, and building it within the limits.

use std::borrow::Cow;
use std::collections::HashSet;
use std::rc::Rc;

use crate::questions::wording::quote;
use crate::questions::{Format, limits};
use crate::storage::ParseError;

/// A value, and the line that it starts on.
#[derive(Clone)]
pub struct TreeNode<'a> {
    pub line: usize,
    pub value: Value<'a>,
}

/// A key and its value.
pub type Member<'a> = (Cow<'a, str>, TreeNode<'a>);

/// What a node holds. Lists and objects are shared, so that a YAML alias copies nothing.
#[derive(Clone)]
pub enum Value<'a> {
    Bool(bool),
    /// A string, or a number as it is written. It is empty for null.
    Text(Cow<'a, str>),
    List(Rc<[TreeNode<'a>]>),
    Object(Rc<[Member<'a>]>),
}

impl<'a> TreeNode<'a> {
    /// A string, number or boolean as text.
    pub fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            Value::Bool(flag) => Some(if *flag { "True" } else { "False" }),
            _ => None,
        }
    }

    /// The items of a list.
    pub fn items(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    /// The members of an object, as they are written.
    pub fn members(&self) -> Option<&[Member<'a>]> {
        if let Value::Object(members) = &self.value { Some(members) } else { None }
    }

    /// The value of an object's key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members()?.iter().find(|(own, _)| own == key).map(|(_, node)| node)
    }

    /// Whether it is a list or an object.
    pub fn is_nested(&self) -> bool {
        matches!(self.value, Value::List(_) | Value::Object(_))
    }

    /// The keys and values directly inside it. The items of a list have empty keys.
    pub fn children(&self) -> impl Iterator<Item = (&str, &Self)> {
        let items = self.items().into_iter().flatten().map(|item| ("", item));
        items.chain(self.members().into_iter().flatten().map(|(key, node)| (&**key, node)))
    }

    /// The values directly inside it, sorted by key, as options such as `b` and `a` have to be.
    pub fn sorted_values(&self) -> Vec<&Self> {
        let mut children = Vec::from_iter(self.children());
        children.sort_by_key(|&(key, _)| key);
        children.into_iter().map(|(_, node)| node).collect()
    }
}

/// A tree that is being built from its values, in the order that they are written.
#[derive(Default)]
pub struct TreeBuilder<'a> {
    pub documents: Vec<TreeNode<'a>>,
    /// The line of each list or object that has not ended, and its items or its keys and values.
    open: Vec<(usize, Vec<TreeNode<'a>>)>,
    node_count: usize,
    value_count: usize,
    alias_bytes: usize,
}

impl<'a> TreeBuilder<'a> {
    /// Starts a list or object.
    pub fn open(&mut self, line: usize) -> Result<(), ParseError> {
        self.open.push((line, Vec::new()));
        limits::MAX_NESTING.check(self.open.len())
    }

    /// Adds a key, a value or an item.
    pub fn add(&mut self, node: TreeNode<'a>) -> Result<(), ParseError> {
        let siblings = self.open.last_mut().map_or(&mut self.documents, |(_, nodes)| nodes);
        siblings.push(node);
        // At most half of them are keys, and the rest are counted when their list or object ends.
        self.node_count += 1;
        limits::MAX_LIST_ITEMS.check(siblings.len() / 2)?;
        limits::MAX_CELLS.check(self.node_count / 2)
    }

    /// Ends the innermost list, which is then to be added.
    pub fn close_list(&mut self) -> Result<TreeNode<'a>, ParseError> {
        let (line, items) = self.open.pop().unwrap_or_default();
        limits::MAX_LIST_ITEMS.check(items.len())?;
        limits::MAX_CELLS.spend(&mut self.value_count, items.len())?;
        Ok(TreeNode { line, value: Value::List(items.into()) })
    }

    /// Ends the innermost object, which is then to be added. A key must not be repeated in YAML,
    /// and keeps its last value in JSON. The merge key `<<` adds only the members that are missing.
    pub fn close_object(&mut self, format: Format) -> Result<TreeNode<'a>, ParseError> {
        let (line, mut nodes) = self.open.pop().unwrap_or_default();
        let mut members = Vec::with_capacity(nodes.len() / 2);
        let mut keys = HashSet::new();
        while let Some((value, key)) = nodes.pop().zip(nodes.pop()) {
            let name = match key.value {
                Value::Text(name) => name,
                Value::Bool(flag) => flag.to_string().into(),
                _ => return Err(ParseError::at(key.line, "a key must be plain text: quote it")),
            };
            if keys.insert(name.clone()) {
                members.push((name, value));
            } else if format == Format::Yaml {
                let later = members.iter().find(|member| member.0 == name).unwrap_or(&members[0]);
                let cause =
                    format!("the key {} is repeated: start each question with -", quote(&name));
                return Err(ParseError::at(later.1.line, cause));
            }
        }
        members.reverse();
        if let Some(at) = members.iter().position(|(name, _)| name == "<<") {
            let (_, merged) = members.remove(at);
            let sources = merged.items().unwrap_or(std::slice::from_ref(&merged));
            let inherited = sources.iter().filter_map(TreeNode::members).flatten();
            members.extend(inherited.filter(|(name, _)| keys.insert(name.clone())).cloned());
        }
        limits::MAX_CELLS.spend(&mut self.value_count, members.len())?;
        Ok(TreeNode { line, value: Value::Object(members.into()) })
    }

    /// Counts what is inside an alias against the limits, as if it were written out.
    pub fn count_alias(&mut self, node: &TreeNode, depth: usize) -> Result<(), ParseError> {
        limits::MAX_NESTING.check(self.open.len() + depth)?;
        self.alias_bytes += node.scalar().map_or(0, str::len);
        limits::MAX_EXPANDED_BYTES.check(self.alias_bytes)?;
        node.children().try_for_each(|(key, child)| {
            self.alias_bytes += key.len();
            limits::MAX_CELLS.spend(&mut self.value_count, 1)?;
            self.count_alias(child, depth + 1)
        })
    }
}
