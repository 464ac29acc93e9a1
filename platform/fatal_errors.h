// How the process ends when it cannot go on.

#pragma once

namespace crownhead {

// From now on a signal that nothing watches for, a lack of memory or threads, and output that
// cannot be written each end the process at once, and remove its drafts. That loses nothing, since
// every file is written atomically or as a journal.
void HandleFatalErrors();

}  // namespace crownhead
