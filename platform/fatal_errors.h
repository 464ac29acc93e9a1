// How the process ends when it cannot go on.

#pragma once

namespace crownhead {

// From now on Ctrl-C that nothing watches for, a lack of memory or threads, and output that cannot
// be written each end the process at once, with a message. That loses nothing, since every file is
// written atomically or as a journal. A closed pipe needs no message, and gets none.
void HandleFatalErrors();

}  // namespace crownhead
