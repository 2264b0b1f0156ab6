// Each part checks answers first, and throws if one is wrong. Then it prints its rows.
#pragma once

namespace trojka::bench {

void start_up();
void tenis();
void tenis_largest();
void hop();
void vrtic_contest();
void vrtic_large();
void vrtic_families();
void vrtic_largest();
void vrtic_many_lengths();
void vrtic_hardest();
void judge();
void own_task();
void interaction();
void suspect();
void grade();
void similar();
void stress();

}  // namespace trojka::bench
