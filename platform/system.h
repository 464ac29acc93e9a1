// Small questions for the operating system.

#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace crownhead {

// The cores that this process may use.
int UsableCores();
uint64_t PhysicalMemoryBytes();
// Makes what one thread frees serve the others, so that the peak is that of the work in hand.
void ShareOneHeap();
// The running program's file. Empty if that is unknown.
std::filesystem::path ProgramPath();

bool IsTerminal(std::FILE* stream);
std::optional<int> TerminalColumns(std::FILE* stream);

// Whether it is an IPv4 or IPv6 address in numbers.
bool IsIpAddress(const std::string& name);
// Lets a server take a port that another has just left, but never share one.
void ReuseAddress(int socket);

}  // namespace crownhead
