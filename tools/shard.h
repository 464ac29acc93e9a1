#pragma once

namespace crownhead {

// One of several equal parts of a numbered list of jobs.
struct Shard {
  int index = 0;
  int count = 1;

  bool Holds(int job) const { return job % count == index; }
  int SizeOf(int jobs) const { return jobs / count + (index < jobs % count ? 1 : 0); }
};

}  // namespace crownhead
