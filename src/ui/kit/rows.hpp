// A column of rows that scrolls. Nothing can be clipped, so it moves a row at a time, and shows only whole rows.
#pragma once

#include "ui/kit/widgets.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace waymark::ui {

class Rows {
public:
    /// `layOut` is called by `show`, if the row is in sight.
    void add(float height, std::function<void(Rect)> layOut) { rows_.push_back({height, std::move(layOut)}); }
    /// Rows of `columns` cells, `count` in all.
    void addGrid(std::size_t count, std::size_t columns, float height,
                 const std::function<void(Rect, std::size_t)>& layOut);
    std::size_t size() const { return rows_.size(); }

    /// Shows the rows from `first` on, which the wheel and the bar `id` change.
    void show(Gui& gui, std::string_view id, Rect area, std::size_t& first) const;

private:
    struct Row {
        float height = 0;
        std::function<void(Rect)> layOut;
    };

    std::vector<Row> rows_;
};

} // namespace waymark::ui
