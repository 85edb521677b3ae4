#! @Chapter Conventions
#! @Section Options and limits
#! Functions that may run for long take a last, optional record. A misspelt component is an error. Besides its own
#! components, each such function accepts these.
#! * <C>time</C>: a number of seconds. Running out of time is an error, and no guess is ever returned or stored.
#! * <C>memory</C>: a number of bytes; by default, half of the machine's memory.
#! * <C>threads</C>: by default, one for each core.
#!
#! Ctrl-C stops a computation with an error, and stores nothing.

#! @Description
#! At level 1, notes such as dropped lines are printed; at level 2, also the progress of long computations. The
#! default is 0.
DeclareInfoClass("InfoAvoidance");

# The package's private functions.
BindGlobal("AVOIDANCE", rec(maxPoints := 4096));
