#include "platform/files.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <system_error>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/text.h"
#include "platform/windows/win32.h"

namespace crownhead {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Facts = BY_HANDLE_FILE_INFORMATION;

Handle Open(const std::filesystem::path& path, DWORD access, DWORD how = OPEN_EXISTING) {
  return Own(CreateFileW(path.c_str(), access, kShareAll, nullptr, how, 0, nullptr));
}

absl::Status WriteError(const std::filesystem::path& path) {
  if (GetLastError() == ERROR_SHARING_VIOLATION) {
    return absl::UnavailableError(
        absl::StrCat("cannot write ", QuotePath(path.string()), ": another program has it open"));
  }
  SetErrno();
  return FileError("write", path);
}

// Null for any other name.
HANDLE StandardStream(const std::filesystem::path& path) {
  for (const auto& [name, stream] :
       {std::pair(L"/dev/stdin", STD_INPUT_HANDLE), std::pair(L"/dev/stdout", STD_OUTPUT_HANDLE),
        std::pair(L"/dev/stderr", STD_ERROR_HANDLE)}) {
    if (path.native() == name) return GetStdHandle(stream);
  }
  return nullptr;
}

// The full name of a device, such as NUL, has this form. Opening a pipe to ask would use it up.
bool IsDevice(const std::filesystem::path& path) {
  std::error_code unknown;
  return absolute(path, unknown).native().starts_with(LR"(\\.\)");
}

// Nothing unless it is a file on a disk.
std::optional<Facts> FactsOf(const std::filesystem::path& path) {
  if (IsDevice(path)) return std::nullopt;
  const Handle opened = Open(path, 0);
  const HANDLE stream = StandardStream(path);
  const HANDLE file = stream != nullptr ? stream : opened.get();
  Facts facts;
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts))
    return std::nullopt;
  return facts;
}

// The target need not exist.
std::filesystem::path FollowLinks(const std::filesystem::path& path) {
  std::error_code unknown;
  const Handle file = IsDevice(path) ? nullptr : Open(path, 0);
  std::wstring target(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1, 0);
  target.resize(GetFinalPathNameByHandleW(file.get(), target.data(), target.size(), 0));
  return target.empty() ? absolute(path, unknown) : std::filesystem::path(target);
}

// The same for any spelling of a file's name, before and after it is made.
std::wstring PlaceOf(const std::filesystem::path& path) {
  std::error_code unknown;
  std::wstring place = absolute(path, unknown).lexically_normal();
  CharLowerBuffW(place.data(), place.size());
  return place;
}

bool WriteAll(HANDLE file, std::string_view bytes) {
  constexpr size_t kMostAtOnce = 1 << 24;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (!WriteFile(file, bytes.data(), std::min(bytes.size(), kMostAtOnce), &written, nullptr))
      return false;
  }
  return true;
}

// The system then removes the file, however the process ends.
bool DeleteOnClose(HANDLE file, bool deletes) {
  FILE_DISPOSITION_INFO disposition = {deletes};
  return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof(disposition));
}

// A virus scanner or an indexer may hold either file for a moment.
bool Replace(const std::filesystem::path& draft, const std::filesystem::path& target) {
  constexpr int kTries = 20;
  constexpr DWORD kPauseMilliseconds = 50;
  // Copying keeps the file's other hard links, which a rename would leave with the old contents.
  const std::optional<Facts> old = FactsOf(target);
  const bool has_links = old.has_value() && old->nNumberOfLinks > 1;
  for (int tries = 0; tries < kTries; ++tries) {
    if (has_links ? CopyFileW(draft.c_str(), target.c_str(), FALSE)
                  : MoveFileExW(draft.c_str(), target.c_str(),
                                MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return true;
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
      return false;
    Sleep(kPauseMilliseconds);
  }
  SetLastError(ERROR_SHARING_VIOLATION);
  return false;
}

}  // namespace

bool IsPlainFile(const std::filesystem::path& path) {
  return StandardStream(path) == nullptr && FactsOf(path).has_value();
}

bool IsSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
  const auto identity = [](const Facts& facts) {
    return std::tuple(facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow);
  };
  if (const std::optional<Facts> facts = FactsOf(one)) {
    const std::optional<Facts> others = FactsOf(other);
    return others.has_value() && identity(*facts) == identity(*others);
  }
  return !one.empty() && StandardStream(one) == nullptr && !IsDevice(one) &&
         PlaceOf(one) == PlaceOf(other);
}

absl::Status CheckWritable(const std::filesystem::path& path) {
  const std::optional<Facts> facts = FactsOf(path);
  if (!facts.has_value() || (facts->dwFileAttributes & FILE_ATTRIBUTE_READONLY) == 0)
    return absl::OkStatus();
  return absl::UnavailableError("cannot write " + QuotePath(path.string()) + ": it is read-only");
}

// A mutex that is named after the file, since a file that is held open cannot be replaced.
FileLock::FileLock(const std::filesystem::path& path) {
  const size_t place = std::hash<std::wstring>()(PlaceOf(path));
  descriptor_ = CreateMutexA(nullptr, FALSE, absl::StrCat("crownhead-", place).c_str());
  WaitForSingleObject(descriptor_, INFINITE);
}

FileLock::~FileLock() { ReleaseMutex(Own(descriptor_).get()); }

Draft::Draft(std::filesystem::path path)
    : path_(std::move(path)), target_(FollowLinks(path_)), status_(CheckWritable(path_)) {
  if (!status_.ok()) return;
  std::error_code unknown;
  if (const HANDLE stream = StandardStream(path_)) {
    const HANDLE process = GetCurrentProcess();
    DuplicateHandle(process, stream, process, &descriptor_, 0, FALSE, DUPLICATE_SAME_ACCESS);
  } else if (IsDevice(path_) || path_.empty() || is_directory(path_, unknown)) {
    descriptor_ = Open(path_, GENERIC_WRITE).release();
  } else {
    // Random, since writers on other machines may share the folder.
    draft_path_ = absl::StrFormat("%s.%08x.part", target_.string(), std::random_device()());
    descriptor_ = Open(draft_path_, GENERIC_WRITE | DELETE, CREATE_NEW).release();
    if (descriptor_ != nullptr) DeleteOnClose(descriptor_, true);
  }
  if (descriptor_ == nullptr) status_ = WriteError(path_);
}

Draft::~Draft() { Own(descriptor_); }

// The system does it: see DeleteOnClose.
void Draft::RemoveAll() {}

absl::Status Draft::Append(std::string_view bytes) {
  if (status_.ok() && !WriteAll(descriptor_, bytes)) status_ = WriteError(path_);
  return status_;
}

absl::Status Draft::Commit(std::string_view last_bytes) {
  if (!Append(last_bytes).ok() || draft_path_.empty()) return status_;
  if (!FlushFileBuffers(descriptor_) || !DeleteOnClose(descriptor_, false))
    return status_ = WriteError(path_);
  CloseHandle(std::exchange(descriptor_, nullptr));
  const std::filesystem::path draft = draft_path_;
  if (!Replace(draft, target_)) status_ = WriteError(path_);
  DeleteFileW(draft.c_str());
  return status_;
}

}  // namespace crownhead
