### What was replaced, removed or damaged, and is kept so that it can be brought back.

kept-title = Kept aside
