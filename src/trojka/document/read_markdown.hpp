#pragma once

#include "trojka/document/convert.hpp"
