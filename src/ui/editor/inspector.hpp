// The one form for every record of a level or a pack. It is made from the record's Shape, a row to a key.
#pragma once

#include "io/edit/shape.hpp"
#include "io/edit/value_edit.hpp"
#include "ui/editor/context.hpp"
#include "ui/kit/rows.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace waymark::ui {

/// Changes the values of one of the draft's files. A copy may outlast the pass.
struct ValueWriter {
    Draft* draft = nullptr;
    DraftFile file = DraftFile::Level;
    std::shared_ptr<const ParsedText> beneath; ///< What the file's missing keys come to.
    std::size_t kept = 0;                      ///< Objects within so many steps of the root stay, even when emptied.

    std::string with(const io::Address& address, std::string_view json) const {
        return io::withValue(draft->text(file), address, json, &beneath->document);
    }
    void set(const io::Address& address, std::string_view json) const { draft->change(with(address, json), file); }
    void unset(const io::Address& address) const {
        draft->change(io::withoutValue(draft->text(file), address, kept, &beneath->document), file);
    }
};

/// Over the rules as they last loaded, with one of their kinds.
ValueWriter writerOf(const EditorContext& context, DraftFile file, std::string_view section = {},
                     std::string_view kind = {});
/// For keys that inherit nothing.
ValueWriter plainWriterOf(const EditorContext& context, DraftFile file);

/// The widget of a value is `field/ADDRESS`, with `/reset`, `/add`, `/remove` and `/up` beside it.
class Inspector {
public:
    using KeyFilter = std::function<bool(std::string_view key)>;

    Inspector(const EditorContext& context, ValueWriter writer) : context_(context), writer_(std::move(writer)) {}

    void addRecord(const io::Address& address, const io::Shape& record, const KeyFilter& wanted = {});
    void addValue(const io::Address& address, const io::Shape& shape);
    std::size_t rowCount() const { return rows_.size(); }
    void show(Rect area) const;

private:
    struct Field {
        io::Address address;
        const io::Shape* shape = nullptr;
        std::string label;
        int depth = 0;
        bool entry = false;  ///< Of a list or a dictionary.
        bool sparse = false; ///< A key that is left out changes nothing, so it has no value to show.
        const json::Value* own = nullptr;
        const json::Value* value = nullptr; ///< Its own, or else what it inherits. Null for none.
        std::string id{};
    };

    void add(Field field);
    void addParts(const Field& field);
    void row(const Field& field, Rect area) const;
    void clearButton(const Field& field, Rect area) const;
    void control(const Field& field, Rect area) const;
    void number(const Field& field, Rect area) const;
    void point(const Field& field, Rect area) const;
    void colour(const Field& field, Rect area) const;

    const EditorContext& context_;
    ValueWriter writer_;
    Rows rows_;
};

/// `shot_speed` gives "Shot speed".
std::string labelOf(std::string_view key);
/// Likewise for a word that is a key's value.
std::string labelOfChoice(std::string_view word);

// The dialogs that fill in a value.

/// Asks for one of a Choice's words, a kind's name, a sprite or a file.
void pickValue(const EditorContext& context, const ValueWriter& writer, const io::Address& address,
               const io::Shape& shape);
/// Gives a missing value its first, or a list or a dictionary one more entry.
void addValueAt(const EditorContext& context, const ValueWriter& writer, const io::Address& address,
                const io::Shape& shape);

/// Those of a section such as "monsters": the rules', and any that the level or its pack is still to mend.
std::vector<std::string> namesIn(const ParsedDraft& parsed, std::string_view section);
/// Null if the rules have no such kind.
const sim::Look* lookOf(const ParsedDraft& parsed, std::string_view section, std::string_view name);
void drawKind(Gui& gui, const ParsedDraft& parsed, std::string_view section, std::string_view name, Rect area);
const io::Ruleset& rulesetOf(const ParsedDraft& parsed);

/// The switch between the level and its pack, cut from the top of `area`, if there is a pack. Gives the file chosen.
DraftFile fileSwitch(const EditorContext& context, Rect& area);

} // namespace waymark::ui
