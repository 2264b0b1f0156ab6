#include "trojka/serve/database.hpp"

#include <sqlite3.h>

namespace trojka::serve {
namespace {

int bind_value(sqlite3_stmt* statement, int place, const Json& value) {
    if (value.is_null()) return sqlite3_bind_null(statement, place);
    if (value.is_number_float()) return sqlite3_bind_double(statement, place, value.get<double>());
    if (value.is_number()) return sqlite3_bind_int64(statement, place, value.get<std::int64_t>());
    if (value.is_boolean()) return sqlite3_bind_int(statement, place, value.get<bool>() ? 1 : 0);
    const auto& text = value.get_ref<const std::string&>();
    return sqlite3_bind_text64(statement, place, text.data(), text.size(), nullptr, SQLITE_UTF8);
}

Json value_in(sqlite3_stmt* statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
        case SQLITE_NULL: return {};
        case SQLITE_INTEGER: return sqlite3_column_int64(statement, column);
        case SQLITE_FLOAT: return sqlite3_column_double(statement, column);
        default:
            const unsigned char* const text = sqlite3_column_text(statement, column);
            return std::string(text, text + sqlite3_column_bytes(statement, column));
    }
}

}  // namespace

Database::Database(const std::string& path) : handle_(nullptr, sqlite3_close) {
    constexpr int patience_in_milliseconds = 5000;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &handle, SQLITE_OPEN_READWRITE, nullptr);
    handle_.reset(handle);
    require(status == SQLITE_OK);
    sqlite3_busy_timeout(handle, patience_in_milliseconds);
}

void Database::require(bool succeeded) const {
    if (!succeeded) throw StorageFault(Message(std::string(sqlite3_errmsg(handle_.get()))));
}

std::vector<Json> Database::query(std::string_view statement, const std::vector<Json>& values) {
    std::vector<Json> rows;
    visit(statement, values, [&](const Json& row) { rows.push_back(row); });
    return rows;
}

void Database::visit(std::string_view statement, const std::vector<Json>& values,
                     const std::function<void(const Json& row)>& visitor) {
    const std::lock_guard lock(mutex_);
    sqlite3_stmt* prepared = nullptr;
    require(sqlite3_prepare_v2(handle_.get(), statement.data(), static_cast<int>(statement.size()),
                               &prepared, nullptr) == SQLITE_OK);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    for (int place = 0; const Json& value : values)
        require(bind_value(prepared, ++place, value) == SQLITE_OK);
    Json row;
    for (int status = sqlite3_step(prepared); status != SQLITE_DONE;
         status = sqlite3_step(prepared)) {
        require(status == SQLITE_ROW);
        for (int column = 0; column < sqlite3_column_count(prepared); ++column)
            row[sqlite3_column_name(prepared, column)] = value_in(prepared, column);
        visitor(row);
    }
}

void Database::transaction(const std::function<void()>& work) {
    const std::lock_guard lock(mutex_);
    if (sqlite3_get_autocommit(handle_.get()) == 0) return work();
    query("BEGIN IMMEDIATE");
    try {
        work();
        query("COMMIT");
    } catch (...) {
        // After some faults SQLite has already rolled back, and then this fails harmlessly.
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::close() {
    mutex_.lock();
    handle_.reset();
}

}  // namespace trojka::serve
