"""From lark's parse tree to ours: a method for each rule of the grammar, in its three parts."""
