#pragma once

#include "trojka/report/html.hpp"
