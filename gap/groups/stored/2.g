# Written by `regenerate`.
local r;
r:=[];
r[1]:=[73363923,[],[]];
return r;
