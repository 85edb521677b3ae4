# Written by `regenerate`.
local r;
r:=[];
r[1]:=[128159185,[(2,3)],[]];
r[2]:=[-68638439,[],[[1,(2,3)]]];
return r;
