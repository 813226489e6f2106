// Works the editor with no window.
#pragma once

#include "ui/player.hpp"

namespace waymark::ui {

inline Options editing(const Home& home, const std::string& name) {
    Options options = home.options(home.path(name));
    options.edit = true;
    return options;
}

class Author : public Player {
public:
    using Player::Player;

    void control(const std::string& key) { send({{.type = Type::Key, .text = key, .control = true}}); }
    void type(std::string_view field, std::string_view letters) {
        click(field);
        for (const char letter : letters) {
            send({{.type = Type::Text, .text = {letter}}});
        }
    }
    void clickAll(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            click(id);
        }
    }
    /// Opens a dialog that asks for a name, and gives it one.
    void name(std::string_view opener, std::string_view letters) {
        click(opener);
        for (const char letter : letters) {
            send({{.type = Type::Text, .text = {letter}}});
        }
        press("Enter");
        send({});
    }
    void dragTiles(Vec2 from, Vec2 to) { drag(pointAt(from), pointAt(to)); }
    void paint(const std::string& terrain, Tile tile) {
        click("terrain/" + terrain);
        clickTile(tile);
    }
    void close() {
        send({{Type::Close}});
        send({});
    }
};

} // namespace waymark::ui
