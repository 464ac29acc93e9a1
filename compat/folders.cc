#include <memory>
#include <string>

#include "platform/folder_store.h"
#include "search/tablebase/table_file.h"

namespace crownhead {

std::shared_ptr<Store> tablebase::TableStore::Released(const std::string& folder) {
  return FolderStore(folder);
}

}  // namespace crownhead
