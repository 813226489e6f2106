// Every call between the game and the page's scripts. Texts are UTF-8, and end in a zero.
#pragma once

#include "ui/draw_list.hpp"

#include <cstddef>
#include <cstdint>

extern "C" {

// What the page does for the game. See page/calls.js.

void pageSetTitle(const char* title);
void pageFail(const char* why);

/// Draws on the canvas from here on, which it clears.
void pageStartFrame();
/// Draws on a new picture from here on. It starts as `pixels`, or blank if that is null.
void pageStartPicture(const void* picture, int width, int height, const waymark::ui::Colour* pixels);
void pageDropPicture(const void* picture);
void pageUseVertices(const waymark::ui::Vertex* vertices, std::size_t count);
void pageUseGuests(int width, int height, const std::uint8_t* rgba);
void pageDrawTriangles(std::size_t first, std::size_t count, bool guests);
void pageDrawPicture(const void* picture, float x, float y, float width, float height);
void pageDrawText(const char* text, float x, float y, int font, float size, float outline, std::uint32_t rgba);
/// Ends the frame or the picture.
void pageFinish();
void pageReadAtlas(int x, int y, int width, int height, std::uint8_t* rgba);

float pageMeasure(const char* text, int font, float size);
void pageDropFonts();
void pageAddFont(const char* bytes, std::size_t size);

/// With no bytes, it is a tune that the page fetches.
void pageLearnSound(const char* name, const char* bytes, std::size_t size);
void pagePlayEffect(const char* name, float volume, float pitch);
void pagePlayMusic(const char* name, float volume);

/// Soon calls gameRunTask, on the stack that ends at `stackTop`.
void pageStartTask(void* task, void* stackTop);
// These two set the caller aside until it may go on, and give its stack pointer, for pageUseStack.
void* pageAwaitTask(void* task);
void* pageGiveWay();
void pageUseStack(void* pointer);

// What the game does for the page. See page/game.js.

// These three may wait for a task.
/// Saves and closes whatever is open, and opens a file, or else a skirmish, or else the title screen.
/// To edit, it opens a copy.
void gameOpen(const char* file, bool edit, const char* skirmish);
/// Gives 1 if the game is idle, plus 2 if it wants the full screen.
int gameFrame(float width, float height, double seconds);
/// Saves and closes whatever is open.
void gameClose();

/// The fields of an InputEvent, for the next frame.
void gameHear(int type, float x, float y, int button, float wheel, const char* text, bool control, bool shift,
              bool repeat);
/// The page has lost its textures, or gained a font.
void gameForgetDrawing();
void gameRunTask(void* task);
bool gameIsLevel(const char* file);

// The last frame.
/// The id of the widget at a pixel; empty for none.
const char* gameWidgetAt(float x, float y);
/// Null unless it is there, and enabled.
const waymark::ui::Rect* gameAreaOf(const char* widget);
/// One line for each text.
const char* gameWords();
}
