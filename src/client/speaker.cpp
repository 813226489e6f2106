#include "client/speaker.hpp"

#include "client/compat.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

#include <SFML/Audio.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

namespace waymark::client {
namespace {

constexpr std::size_t voiceLimit = 8;
// tools/art/make_sounds.py holds each file's peak to a level at which these cannot clip.
constexpr float musicGain = 0.8F;
/// The most that the gains of the effects that are playing may add up to.
constexpr float effectsGain = 1.8F;

float percent(float gain) {
    return 100 * std::clamp(gain, 0.0F, 1.0F);
}

} // namespace

struct Voice {
    std::optional<sf::Sound> sound;
    float gain = 0;
    std::uint64_t order = 0;

    bool playing() const { return sound && sound->getStatus() == sf::SoundSource::Status::Playing; }
};

class Speaker::Mixer {
public:
    explicit Mixer(std::string folder) : folder_(std::move(folder)) { setLooping(music_); }

    void playEffect(const ui::DrawList::Sound& effect, float volume) {
        const auto [entry, isNew] = buffers_.try_emplace(effect.name);
        sf::SoundBuffer& buffer = entry->second;
        if ((isNew && !load(buffer, bytesOf(effect.name))) || buffer.getSampleCount() == 0) {
            return;
        }
        Voice& voice = freeVoice();
        voice.order = ++played_;
        voice.sound.emplace(buffer);
        voice.gain = effect.volume * volume;
        voice.sound->setPitch(effect.pitch);
        shareLoudness(&voice);
        voice.sound->play();
    }

    /// An effect alone is as loud as it asks to be; a crowd of them is turned down together.
    void shareLoudness(const Voice* starting = nullptr) {
        const auto heard = [&](const Voice& voice) { return &voice == starting || voice.playing(); };
        float asked = 0;
        for (const Voice& voice : voices_) {
            asked += heard(voice) ? voice.gain : 0;
        }
        for (Voice& voice : voices_) {
            if (heard(voice)) {
                voice.sound->setVolume(percent(voice.gain * effectsGain / std::max(asked, effectsGain)));
            }
        }
    }

    void playMusic(const std::string& name, float volume) {
        music_.setVolume(musicGain * percent(volume));
        if (name != playing_) {
            playing_ = name;
            music_.stop();
            // The last tune's bytes must outlive its stream, which only the next opening closes.
            const std::unique_ptr<std::string> last =
                std::exchange(tune_, std::make_unique<std::string>(bytesOf(name)));
            if (music_.openFromMemory(tune_->data(), tune_->size())) {
                music_.play();
            }
        }
    }

private:
    /// A silent one, or else the one that has played the longest.
    Voice& freeVoice() {
        return *std::ranges::min_element(voices_, {},
                                         [](const Voice& voice) { return voice.playing() ? voice.order : 0; });
    }

    /// Not left to SFML, since an author's file may lie inside a pack's archive.
    std::string bytesOf(const std::string& name) const {
        constexpr std::size_t largest = 32 * platform::megabyte;
        return platform::readFile(platform::hasEnding(name, ".ogg") ? name : folder_ + "/" + name + ".ogg", largest)
            .value.value_or("");
    }

    /// An effect is decoded whole, and a stranger's small file may claim to hold hours.
    static bool load(sf::SoundBuffer& buffer, const std::string& bytes) {
        constexpr std::uint64_t mostSamples = 6'000'000;
        sf::InputSoundFile file;
        return file.openFromMemory(bytes.data(), bytes.size()) && file.getSampleCount() <= mostSamples &&
               buffer.loadFromMemory(bytes.data(), bytes.size());
    }

    std::string folder_;
    std::map<std::string, sf::SoundBuffer> buffers_;
    std::array<Voice, voiceLimit> voices_;
    std::uint64_t played_ = 0;
    std::unique_ptr<std::string> tune_;
    sf::Music music_;
    std::string playing_;
};

bool tellsOfFailure(const std::string& complaints) {
    return complaints.starts_with("Failed to") || complaints.find("\nFailed to") != std::string::npos;
}

Speaker::Speaker(std::string soundFolder) {
    // The first audio object opens the device. SFML tells of a failure only by writing to its error stream.
    const platform::SilencedStderr silenced; // The audio libraries write there unasked.
    std::ostringstream complaints;
    std::streambuf* const before = sf::err().rdbuf(complaints.rdbuf());
    mixer_ = std::make_unique<Mixer>(std::move(soundFolder));
    if (tellsOfFailure(complaints.str())) {
        mixer_.reset();
    }
    sf::err().rdbuf(before);
}

Speaker::~Speaker() = default;

void Speaker::play(const ui::DrawList& list) {
    if (!mixer_) {
        return;
    }
    mixer_->playMusic(list.musicVolume > 0 ? list.music : std::string(), list.musicVolume);
    mixer_->shareLoudness();
    if (list.soundVolume > 0) {
        for (const ui::DrawList::Sound& effect : list.sounds) {
            mixer_->playEffect(effect, list.soundVolume);
        }
    }
}

} // namespace waymark::client
