#include "lab/movers/trace_file.hpp"

#include "json/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>

namespace waymark::lab {
namespace {

struct CsvCell {
    std::string text;
    int column = 1;
};

using CsvRow = std::vector<CsvCell>;

/// No cell of a trace has a line end or a quote of its own, so quotes only shield the separator.
CsvRow cellsOf(std::string_view line, char separator) {
    CsvRow cells(1);
    bool quoted = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        if (line[place] == '"') {
            quoted = !quoted;
        } else if (line[place] == separator && !quoted) {
            cells.push_back({"", static_cast<int>(json::characterCount(line.substr(0, place))) + 2});
        } else {
            cells.back().text += line[place];
        }
    }
    for (CsvCell& cell : cells) {
        cell.text = json::folded(json::trimmed(cell.text));
    }
    return cells;
}

/// Where a comma does not part cells, it is a decimal point.
std::optional<double> numberIn(std::string text) {
    std::ranges::replace(text, ',', '.');
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [rest, error] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    return error == std::errc{} && rest == end ? std::optional(value) : std::nullopt;
}

class TraceReader {
public:
    TraceReader(const std::string& file, std::optional<std::string> timeColumn)
        : trace_{file}, timeColumn_(std::move(timeColumn)) {}

    /// Throws the Diagnostic of the first fault.
    Trace read(std::string_view text) {
        constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        if (text.find('\0') != std::string_view::npos) {
            throw Refusal{platform::fileError(trace_.file, "this is not UTF-8 text; save it as CSV in UTF-8")};
        }
        while (!text.empty()) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            line_ = text.substr(0, end);
            ++number_;
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
            readLine();
        }
        if (names_.empty()) {
            throw Refusal{platform::fileError(trace_.file, "the trace is empty; it needs rows of course,tick,x,y")};
        }
        for (auto& [name, rows] : rows_) {
            for (const auto& [time, row] : rows) {
                trace_.courses[name].push_back(row);
            }
        }
        return std::move(trace_);
    }

    struct Refusal {
        Diagnostic diagnostic;
    };

private:
    [[noreturn]] void refuse(int column, const std::string& message) const {
        constexpr std::size_t longestShown = 200;
        throw Refusal{{.file = json::printable(trace_.file),
                       .line = number_,
                       .column = column,
                       .message = json::printable(message),
                       .sourceLine = line_.size() <= longestShown ? json::printable(line_) : "",
                       .caret = column}};
    }

    void readLine() {
        if (line_.find_first_not_of(",;\t\" ") == std::string_view::npos ||
            (names_.empty() && line_.starts_with("sep="))) {
            return;
        }
        if (!names_.empty()) {
            readRow(cellsOf(line_, separator_));
            return;
        }
        separator_ = line_.find('\t') != std::string_view::npos  ? '\t'
                     : line_.find(';') != std::string_view::npos ? ';'
                                                                 : ',';
        const CsvRow cells = cellsOf(line_, separator_);
        const bool headed = cells.size() < 2 || !numberIn(cells[1].text);
        names_ = {"course", "tick", "x", "y", "heading", "waypoint"};
        if (headed) {
            names_.resize(cells.size());
            std::ranges::transform(cells, names_.begin(), &CsvCell::text);
        }
        trace_.timed = timeColumn_ || (!has("tick") && has("time"));
        clock_ = timeColumn_ ? json::folded(*timeColumn_) : trace_.timed ? "time" : "tick";
        for (const std::string& needed : {clock_, std::string("x"), std::string("y")}) {
            if (!has(needed)) {
                refuse(1, fmt::format("there is no column {}; the first row must name course, tick, x and y",
                                      json::cited(needed)));
            }
        }
        if (!headed) {
            readRow(cells);
        }
    }

    bool has(std::string_view name) const { return std::ranges::find(names_, name) != names_.end(); }

    /// Null if the row leaves it empty.
    const CsvCell* cellOf(const CsvRow& cells, std::string_view name) const {
        const auto place = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        return place < std::min(names_.size(), cells.size()) && !cells[place].text.empty() ? &cells[place] : nullptr;
    }

    double numberOf(const CsvRow& cells, std::string_view name) const {
        const CsvCell* cell = cellOf(cells, name);
        if (cell == nullptr) {
            refuse(1, fmt::format("this row has no {}", name));
        }
        const std::optional<double> value = numberIn(cell->text);
        if (!value) {
            refuse(cell->column, fmt::format("{} must be a number, not {}", name, json::cited(cell->text)));
        }
        return *value;
    }

    double countOf(const CsvRow& cells, std::string_view name, bool whole) const {
        const double value = numberOf(cells, name);
        if (std::isnan(value) || value < 0 || value > longestTrip || (whole && value != std::floor(value))) {
            refuse(cellOf(cells, name)->column,
                   fmt::format("{} must be a {}number from 0 to {}", name, whole ? "whole " : "", longestTrip));
        }
        return value;
    }

    void readRow(const CsvRow& cells) {
        if (cells.size() > names_.size() && !cells[names_.size()].text.empty()) {
            refuse(cells[names_.size()].column,
                   "this row has more cells than the first; is a decimal comma out of quotes?");
        }
        Observation row{.position = {numberOf(cells, "x"), numberOf(cells, "y")},
                        .time = countOf(cells, clock_, !trace_.timed)};
        if (cellOf(cells, "heading") != nullptr) {
            row.heading = numberOf(cells, "heading");
        }
        if (cellOf(cells, "waypoint") != nullptr) {
            row.waypoint = static_cast<std::size_t>(countOf(cells, "waypoint", true));
        }
        const CsvCell* course = cellOf(cells, "course");
        if (!rows_[course != nullptr ? course->text : ""].try_emplace(*row.time, row).second) {
            refuse(cellOf(cells, clock_)->column,
                   fmt::format("this course has had a row for {} {} already", clock_, *row.time));
        }
    }

    Trace trace_;
    std::optional<std::string> timeColumn_;
    std::string clock_; ///< The column that says when.
    std::vector<std::string> names_;
    char separator_ = ',';
    std::string_view line_;
    int number_ = 0;
    std::map<std::string, std::map<double, Observation>> rows_; ///< A spreadsheet may have sorted them otherwise.
};

} // namespace

platform::Loaded<Trace> parseTrace(std::string_view text, const std::string& file,
                                   const std::optional<std::string>& timeColumn) {
    try {
        return {TraceReader(file, timeColumn).read(text), {}};
    } catch (const TraceReader::Refusal& refusal) {
        return {{}, {refusal.diagnostic}};
    }
}

} // namespace waymark::lab
