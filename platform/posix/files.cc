#include "platform/files.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <random>
#include <system_error>
#include <tuple>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

// Every Draft, for a signal handler to find.
Draft* first_draft = nullptr;
std::atomic_flag drafts_are_locked;

// A handler may take this lock, since no signal comes to a thread that holds it.
sigset_t LockDrafts() {
  sigset_t signals;
  sigset_t before;
  sigfillset(&signals);
  pthread_sigmask(SIG_BLOCK, &signals, &before);
  while (drafts_are_locked.test_and_set()) sched_yield();
  return before;
}

// `work` must not allocate, as running out of memory takes the lock too.
void WithDraftsLocked(const auto& work) {
  const sigset_t before = LockDrafts();
  work();
  drafts_are_locked.clear();
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

// The target need not exist. The links in /proc are not followed: they stand for open streams.
std::filesystem::path FollowLinks(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  path = std::filesystem::absolute(path, error);
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path, error); ++links) {
    const std::filesystem::path folder = std::filesystem::canonical(path.parent_path(), error);
    if (folder.string().starts_with("/proc/")) break;
    path = folder / std::filesystem::read_symlink(path, error);
  }
  return path;
}

// Keeps the file's other hard links, which a rename would leave with the old contents. The room is
// claimed first, so that a full disk changes nothing.
bool CopyInto(const char* path, int source) {
  const off_t size = lseek(source, 0, SEEK_END);
  const int file = open(path, O_WRONLY | O_CLOEXEC);
  if (file < 0) return false;
  bool ok = fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size + 1) == 0 || errno == EOPNOTSUPP;
  for (off_t done = 0; ok && done < size;) ok = sendfile(file, source, &done, size - done) > 0;
  ok = ok && ftruncate(file, size) == 0 && fsync(file) == 0;
  close(file);
  return ok;
}

bool WriteAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

}  // namespace

bool IsPlainFile(const std::filesystem::path& path) {
  std::error_code unknown;
  return is_regular_file(symlink_status(FollowLinks(path), unknown));
}

bool IsSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code error;
  if (exists(one, error)) return is_regular_file(one, error) && equivalent(one, other, error);
  const std::filesystem::path place = weakly_canonical(FollowLinks(one), error);
  return !place.empty() && place == weakly_canonical(FollowLinks(other), error);
}

absl::Status CheckWritable(const std::filesystem::path& path) {
  struct stat facts = {};
  if (stat(path.c_str(), &facts) != 0) return absl::OkStatus();
  if ((facts.st_mode & S_IWUSR) == 0)
    return absl::UnavailableError("cannot write " + QuotePath(path.string()) + ": it is read-only");
  return access(path.c_str(), W_OK) == 0 ? absl::OkStatus() : FileError("write", path);
}

// Its folder stands in for a file that is not there yet.
FileLock::FileLock(const std::filesystem::path& path) {
  std::error_code unknown;
  if (exists(path, unknown) && !is_regular_file(path, unknown)) return;
  const std::filesystem::path locked =
      exists(path, unknown) ? path : FollowLinks(path).parent_path();
  descriptor_ = open(locked.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

Draft::Draft(std::filesystem::path path)
    : path_(std::move(path)), target_(FollowLinks(path_)), status_(CheckWritable(path_)) {
  constexpr mode_t kReadAndWrite = 0666;
  struct stat old = {};
  const bool is_new = lstat(target_.c_str(), &old) != 0;
  if (status_.ok() && !path_.empty() && (is_new || S_ISREG(old.st_mode))) {
    // Random, since writers on other machines may share the folder.
    draft_path_ = absl::StrFormat("%s.%08x.part", target_.string(), std::random_device()());
  }
  WithDraftsLocked([&] { next_ = std::exchange(first_draft, this); });
  if (!status_.ok()) return;
  if (draft_path_.empty()) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
  } else {
    WithDraftsLocked([&] {
      descriptor_ = open(draft_path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC,
                         is_new ? kReadAndWrite : old.st_mode);
    });
    if (descriptor_ >= 0 && !is_new) {
      // Only root may give a file away, and some file systems have no modes.
      std::ignore = fchown(descriptor_, geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
      fchmod(descriptor_, old.st_mode);
    }
  }
  if (descriptor_ < 0) status_ = FileError("write", path_);
}

Draft::~Draft() {
  if (descriptor_ >= 0) close(descriptor_);
  WithDraftsLocked([this] {
    unlink(draft_path_.c_str());
    Draft** link = &first_draft;
    while (*link != this) link = &(*link)->next_;
    *link = next_;
  });
}

void Draft::RemoveAll() {
  LockDrafts();
  for (const Draft* draft = first_draft; draft != nullptr; draft = draft->next_)
    unlink(draft->draft_path_.c_str());
}

absl::Status Draft::Append(std::string_view bytes) {
  if (status_.ok() && !WriteAll(descriptor_, bytes)) status_ = FileError("write", path_);
  return status_;
}

absl::Status Draft::Commit(std::string_view last_bytes) {
  if (!Append(last_bytes).ok() || draft_path_.empty()) return status_;
  struct stat old = {};
  const bool has_links = stat(target_.c_str(), &old) == 0 && old.st_nlink > 1;
  bool ok = fsync(descriptor_) == 0;
  WithDraftsLocked([&] {
    ok = ok && (has_links ? CopyInto(target_.c_str(), descriptor_)
                          : rename(draft_path_.c_str(), target_.c_str()) == 0);
  });
  return status_ = ok ? absl::OkStatus() : FileError("write", path_);
}

}  // namespace crownhead
