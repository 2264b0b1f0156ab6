#pragma once

#include "trojka/report/class_summary.hpp"
