#pragma once

#include "trojka/report/wording.hpp"
