#include "paper/construction.hpp"
