// How the process ends when it cannot go on.

#ifndef TOOLS_TERMINAL_ENDINGS_H_
#define TOOLS_TERMINAL_ENDINGS_H_

namespace crownhead::terminal {

// From now on Ctrl-C that nothing watches for, a lack of memory or threads, and output that cannot
// be written each end the process at once, with a message. That loses nothing, since every file is
// written atomically or as a journal. A closed pipe needs no message, and gets none.
void EndCleanly();

}  // namespace crownhead::terminal

#endif  // TOOLS_TERMINAL_ENDINGS_H_
