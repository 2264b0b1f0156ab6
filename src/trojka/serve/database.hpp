#pragma once

#include <nlohmann/json.hpp>

#include <memory>
#include <mutex>

#include "trojka/os/error.hpp"

struct sqlite3;

namespace trojka::serve {

/// Rows and values travel as JSON, whose types are SQL's.
using Json = nlohmann::ordered_json;

/// The database cannot be read or written, as on a full disk.
class StorageFault : public Fault {
public:
    using Fault::Fault;
};

/// One connection to an SQLite file that exists. Threads may share it. Failures throw StorageFault.
class Database {
public:
    explicit Database(const std::string& path);

    /// Runs one statement, with the values in place of its question marks. Each row that it gives
    /// is an object with the columns' names as keys.
    std::vector<Json> query(std::string_view statement, const std::vector<Json>& values = {});

    /// Does the same, and holds only one row at a time.
    void visit(std::string_view statement, const std::vector<Json>& values,
               const std::function<void(const Json& row)>& visitor);

    /// Either all that `work` writes is on the disk when this returns, or none of it is. A
    /// transaction within another is part of that one.
    void transaction(const std::function<void()>& work);

    /// Any later call waits until the process ends. When the last connection closes, SQLite moves
    /// its log into the database's own file.
    void close();

private:
    void require(bool succeeded) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::recursive_mutex mutex_;
};

}  // namespace trojka::serve
