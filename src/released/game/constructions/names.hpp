#include "paper/names.hpp"
