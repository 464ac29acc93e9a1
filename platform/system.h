// Small questions for the operating system.

#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace crownhead {

// The cores that this process may use.
int UsableCores();
uint64_t PhysicalMemoryBytes();
// Makes what one thread frees serve the others, so that the peak is that of the work in hand.
void ShareOneHeap();
// The running program's file. Empty if that is unknown.
std::filesystem::path ProgramPath();

// The words after the program's name, in UTF-8.
std::vector<std::string> CommandLine(int count, char** words);
// Whether a double click started the program, in a window that no shell shares.
bool IsStartedFromDesktop();
// Shows an address in the user's browser. Returns whether one could be started.
bool OpenInBrowser(const std::string& address);

// Makes the standard streams carry UTF-8 and colour codes as they are.
void PrepareStandardStreams();
// Whether a terminal there understands those codes.
bool UnderstandsEscapes(std::FILE* stream);
bool IsTerminal(std::FILE* stream);
std::optional<int> TerminalColumns(std::FILE* stream);

// Whether it is an IPv4 or IPv6 address in numbers.
bool IsIpAddress(const std::string& name);
// Lets a server take a port that another has just left, but never share one.
void ReuseAddress(intptr_t socket);
// Why this thread's last call on a socket failed. Asking forgets it.
std::error_code TakeSocketError();

}  // namespace crownhead
