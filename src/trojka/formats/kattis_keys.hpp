// Refuses what a Kattis package may say and trojka would not obey. The keys are those of
// problemtools' metadata.py and config/testdata.yaml, and of the format's version 2025-09.
#pragma once

#include "trojka/formats/kattis_group.hpp"

namespace trojka::formats {

void refuse_other_kattis_rules(const Folder& folder, const Yaml& problem, bool is_legacy);

/// Whether any group has a key of the legacy format's graders.
bool has_grader_keys(const KattisGroup& group);

/// Looks at the settings of a group and of all that it holds. `scored` has the groups that may say
/// how they are scored in the way of version 2025-09.
void refuse_other_group_keys(const KattisGroup& group,
                             const std::vector<const KattisGroup*>& scored);

}  // namespace trojka::formats
