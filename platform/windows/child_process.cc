#include "platform/child_process.h"

#include <array>
#include <filesystem>
#include <mutex>
#include <utility>

#include "absl/strings/str_cat.h"
#include "platform/files.h"
#include "platform/windows/win32.h"

namespace crownhead {
namespace {

constexpr DWORD kPipeBytes = 1 << 16;

struct Pipe {
  Pipe() {
    HANDLE reads = nullptr;
    HANDLE writes = nullptr;
    CreatePipe(&reads, &writes, nullptr, kPipeBytes);
    out = Own(reads);
    in = Own(writes);
  }

  Handle out;
  Handle in;
};

class ShellCommand final : public ChildProcess {
 public:
  ShellCommand(Handle job, Handle process, Handle input, Handle output)
      : job_(std::move(job)),
        process_(std::move(process)),
        input_(std::move(input)),
        output_(std::move(output)) {}

  ~ShellCommand() override {
    // The end of its input is its chance to leave tidily.
    constexpr DWORD kGraceMilliseconds = 200;
    input_.reset();
    WaitForSingleObject(process_.get(), kGraceMilliseconds);
  }

  absl::Status WriteLine(std::string_view line) override {
    const std::string bytes = absl::StrCat(line, "\n");
    DWORD sent = 0;
    if (!WriteFile(input_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &sent, nullptr))
      return absl::AbortedError("has exited");
    return sent == bytes.size() ? absl::OkStatus() : absl::AbortedError("does not read its input");
  }

  // A pipe with no name cannot be waited for with a time limit.
  absl::StatusOr<std::string> ReadSome() override {
    std::array<char, 4096> buffer;
    DWORD got = 0;
    if (!PeekNamedPipe(output_.get(), nullptr, 0, nullptr, &got, nullptr))
      return absl::AbortedError("has exited");
    if (got == 0) {
      Sleep(1);
    } else if (!::ReadFile(output_.get(), buffer.data(), buffer.size(), &got, nullptr)) {
      return absl::AbortedError("has exited");
    }
    return std::string(buffer.data(), got);
  }

 private:
  const Handle job_;  // Closing it kills all that is in it.
  const Handle process_;
  Handle input_;
  const Handle output_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const std::string& command) {
  // Or one child would inherit the pipes that are meant for another.
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  Pipe to_child;
  Pipe from_child;
  DWORD never_waits = PIPE_NOWAIT;
  SetNamedPipeHandleState(to_child.in.get(), &never_waits, nullptr, nullptr);
  for (const HANDLE end : {to_child.out.get(), from_child.in.get()})
    SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  Handle job = Own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));

  const wchar_t* const shell = _wgetenv(L"ComSpec");
  std::wstring line = L"cmd /d /s /c \"" + std::filesystem::path(command).native() + L"\"";
  STARTUPINFOW start = {.cb = sizeof(start),
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = to_child.out.get(),
                        .hStdOutput = from_child.in.get(),
                        .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child = {};
  // In a group of its own, it does not get our Ctrl-C.
  if (!CreateProcessW(shell, line.data(), nullptr, nullptr, TRUE,
                      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &start,
                      &child)) {
    SetErrno();
    return FileError("start", command);
  }
  AssignProcessToJobObject(job.get(), child.hProcess);
  ResumeThread(Own(child.hThread).get());
  return std::make_unique<ShellCommand>(std::move(job), Own(child.hProcess), std::move(to_child.in),
                                        std::move(from_child.out));
}

}  // namespace crownhead
