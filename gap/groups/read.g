# The group theory, in pure GAP. Both the package and the command read these files, in this order.
BindGlobal("AVOIDANCE_GROUPS", rec(files := ["involution.g", "library.g", "data.g", "search.g"]));
