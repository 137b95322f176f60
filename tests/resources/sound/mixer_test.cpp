#include "resources/sound/mixer.h"
#include "tests/support/suite.h"

#include <QSet>

#include <algorithm>
#include <cmath>

using namespace serpentine;

namespace {

using Samples = QList<float>;
constexpr int effectCount = static_cast<int>(SoundEffect::Record) + 1;

Samples drain(Mixer& mixer, int bufferSize = 512) {
    Samples all;
    for (Samples buffer(bufferSize); !mixer.isSilent(); all += buffer)
        mixer.render({buffer.data(), static_cast<std::size_t>(bufferSize)});
    return all;
}

Samples heard(SoundEffect effect, int step = 0, int volume = 100) {
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play(effect, step);
    return drain(mixer);
}

float peak(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

/// The root mean square of the loudest twentieth of a second.
double loudness(const Samples& samples) {
    constexpr qsizetype window = Mixer::sampleRate / 20;
    double sum = 0;
    double most = 0;
    for (qsizetype i = 0; i < samples.size(); ++i) {
        sum += std::pow(samples[i], 2) - std::pow(samples.value(i - window), 2);
        most = std::max(most, sum);
    }
    return std::sqrt(most / window);
}

Samples listen(Mixer& mixer, double seconds) {
    Samples samples(samplesIn(seconds));
    mixer.render({samples.data(), static_cast<std::size_t>(samples.size())});
    return samples;
}

int upwardCrossings(const Samples& samples) {
    int crossings = 0;
    for (qsizetype i = 1; i < samples.size(); ++i)
        crossings += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    return crossings;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEffectIsShortAudibleFreeOfClicksAndItsOwn() {
        QSet<Samples> different;
        for (int effect = 0; effect < effectCount; ++effect) {
            const Samples samples = heard(static_cast<SoundEffect>(effect));
            QVERIFY(samples.size() < qsizetype{2} * Mixer::sampleRate);
            QVERIFY(peak(samples) > 0.1F && peak(samples) < 0.8F);
            QVERIFY(peak(samples.first(4)) < 0.02F);
            QVERIFY(peak(samples.last(16)) < 0.001F);
            different.insert(samples);
        }
        QCOMPARE(different.size(), effectCount);
    }

    void effectsAreLevelWithinSixDecibels() {
        for (int effect = 0; effect < effectCount; ++effect) {
            const double level = loudness(heard(static_cast<SoundEffect>(effect)));
            QVERIFY2(level > 0.14 && level < 0.28,
                     qPrintable(QString("%1: %2").arg(effect).arg(level)));
        }
    }

    void musicStaysUnderTheEffectsHasItsOwnVolumeAndFadesOut() {
        for (const Tune tune : {Tune::Calm, Tune::Sparkling, Tune::Bouncy}) {
            Mixer mixer;
            mixer.setVolume(0);
            mixer.setMusicVolume(70);
            mixer.musicPlayer().play(Music{tune});
            const double level = loudness(listen(mixer, 3));
            QVERIFY(level > 0.03 && level < 0.1);
            mixer.musicPlayer().play(std::nullopt);
            QVERIFY(peak(listen(mixer, 0.2).last(2000)) == 0 && mixer.isSilent());
            mixer.setMusicVolume(0);
            mixer.musicPlayer().play(Music{tune});
            QCOMPARE(peak(listen(mixer, 0.1)), 0.0F);
        }
    }

    void musicKeepsToItsKeyAndSeldomRepeatsAVerse() {
        const QSet<int> key{0, 2, 4, 5, 7, 9, 11};
        QSet<QList<double>> verses;
        for (const Tune tune : {Tune::Calm, Tune::Sparkling, Tune::Bouncy}) {
            QList<double> verse;
            for (int bar = 0; bar < 8 * 20; ++bar) {
                std::vector<Note> notes;
                composeBar({tune}, 7, bar, notes);
                for (const Note& note : notes) {
                    QVERIFY(key.contains((qRound(note.pitch) + 48) % 12));
                    verse << note.start << note.pitch;
                }
                if (bar % 8 == 7)
                    verses << std::exchange(verse, {});

                std::vector<Note> urgent;
                composeBar({tune, true}, 7, bar, urgent);
                QVERIFY(urgent.size() > notes.size() && urgent.size() <= mostNotesInABar);
            }
            QVERIFY(secondsInABar({tune, true}) < 0.9 * secondsInABar({tune}));
        }
        // Verses without a melody have few forms.
        QVERIFY(verses.size() >= 54);
    }

    void eachVariationIsAnotherButStaysInTuneWithTheEffects() {
        const auto featuresOf = [](int variation) {
            const Music music{.tune = Tune::Sparkling, .variation = variation};
            std::vector<Note> notes;
            for (int bar = 0; bar < 4 * barsInASong; ++bar)
                composeBar(music, 7, bar, notes);
            QSet<int> scale;
            for (const Note& note : notes)
                scale << (qRound(note.pitch) + 48) % 12;
            const Timbre lead = std::ranges::find(notes, 0.13, &Note::loudness)->timbre;
            return std::tuple(scale, secondsInABar(music), lead);
        };
        for (int variation = 1; variation <= 7; ++variation) {
            const auto [scale, bar, lead] = featuresOf(variation);
            const auto [lastScale, lastBar, lastLead] = featuresOf(variation - 1);
            QVERIFY(scale.size() == 7 && scale.contains({0, 2, 4, 7, 9}));
            QVERIFY(scale != lastScale && lead != lastLead);
            QVERIFY(std::abs(bar / lastBar - 1) > 0.08);
        }
    }

    void aNewVariationComesWithNoGapOrClickAndAtTheSameLevel() {
        Mixer mixer;
        mixer.setMusicVolume(70);
        for (int variation = 0; variation < 7; ++variation) {
            mixer.musicPlayer().play(Music{.tune = Tune::Sparkling, .variation = variation});
            const Samples samples = listen(mixer, 2);
            QVERIFY(loudness(samples) > 0.04 && loudness(samples) < 0.1);
            QVERIFY(variation == 0 ||
                    peak(samples.sliced(samplesIn(0.14), samplesIn(0.02))) > 0.008F);
            QVERIFY(std::ranges::adjacent_find(samples, [](float a, float b) {
                        return std::abs(a - b) > 0.1F;
                    }) == samples.end());
        }
    }

    void aNoteHasItsPitch() {
        // Select is the G at 784 Hz: 39 waves in a twentieth of a second.
        QCOMPARE(upwardCrossings(heard(SoundEffect::Select).first(Mixer::sampleRate / 20)), 39);
    }

    void thePitchRisesAlongACascadeUpToALimit() {
        int last = 0;
        for (int step = 0; step <= 8; ++step) {
            const int crossings = upwardCrossings(heard(SoundEffect::Match, step));
            QVERIFY(crossings > last);
            last = crossings;
        }
        QCOMPARE(heard(SoundEffect::Match, 1000), heard(SoundEffect::Match, 8));
        QCOMPARE(heard(SoundEffect::Match, -1), heard(SoundEffect::Match, 0));
    }

    void volumeScalesTheSamples() {
        QVERIFY(
            std::abs(peak(heard(SoundEffect::Eat, 0, 40)) / peak(heard(SoundEffect::Eat, 0, 20)) -
                     4) < 0.02);
        QCOMPARE(peak(heard(SoundEffect::Eat, 0, 0)), 0.0F);
        QCOMPARE(heard(SoundEffect::Eat, 0, 400), heard(SoundEffect::Eat));
    }

    void effectsAddUp() {
        Mixer mixer;
        mixer.setVolume(50);
        mixer.play(SoundEffect::Select);
        mixer.play(SoundEffect::Tick);
        const Samples both = drain(mixer);
        const Samples select = heard(SoundEffect::Select, 0, 50);
        const Samples tick = heard(SoundEffect::Tick, 0, 50);
        for (qsizetype i = 0; i < both.size(); ++i)
            QVERIFY(std::abs(both[i] - select.value(i) - tick.value(i)) < 0.02F);
    }

    void oneEffectManyTimesAtOnceSoundsOnce() {
        Mixer mixer;
        for (int bomb = 0; bomb < 10; ++bomb)
            mixer.play(SoundEffect::Blast);
        QCOMPARE(drain(mixer), heard(SoundEffect::Blast));
    }

    void aPileUpStaysInRange() {
        Mixer mixer;
        for (int effect = 0; effect < effectCount; ++effect)
            mixer.play(static_cast<SoundEffect>(effect));
        const float loudest = peak(drain(mixer));
        QVERIFY(loudest > 0.8F && loudest <= 1);
    }

    void theBufferSizeChangesNothing() {
        Mixer mixer;
        mixer.play(SoundEffect::Crash);
        QCOMPARE(drain(mixer, 37).first(15'000), heard(SoundEffect::Crash).first(15'000));
    }
};

SERPENTINE_TEST(MixerTest)
#include "mixer_test.moc"
