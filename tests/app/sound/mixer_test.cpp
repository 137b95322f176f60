#include "app/sound/mixer.h"
#include "tests/support/suite.h"

#include <QSet>

#include <algorithm>
#include <cmath>

using namespace serpentine;

namespace {

using Samples = QList<float>;
constexpr int effectCount = static_cast<int>(Effect::Record) + 1;

Samples drain(Mixer& mixer, int bufferSize = 512) {
    Samples all;
    for (Samples buffer(bufferSize); !mixer.isSilent(); all += buffer)
        mixer.render({buffer.data(), static_cast<std::size_t>(bufferSize)});
    return all;
}

Samples heard(Effect effect, int step = 0, int volume = 100) {
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play(effect, step);
    return drain(mixer);
}

float peak(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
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
            const Samples samples = heard(static_cast<Effect>(effect));
            QVERIFY(samples.size() < qsizetype{2} * Mixer::sampleRate);
            QVERIFY(peak(samples) > 0.1F && peak(samples) < 0.8F);
            QVERIFY(peak(samples.first(4)) < 0.02F);
            QVERIFY(peak(samples.last(16)) < 0.001F);
            different.insert(samples);
        }
        QCOMPARE(different.size(), effectCount);
    }

    void aNoteHasItsPitch() {
        // Select is the G at 784 Hz: 39 waves in a twentieth of a second.
        QCOMPARE(upwardCrossings(heard(Effect::Select).first(Mixer::sampleRate / 20)), 39);
    }

    void thePitchRisesAlongACascadeUpToALimit() {
        int last = 0;
        for (int step = 0; step <= 8; ++step) {
            const int crossings = upwardCrossings(heard(Effect::Match, step));
            QVERIFY(crossings > last);
            last = crossings;
        }
        QCOMPARE(heard(Effect::Match, 1000), heard(Effect::Match, 8));
        QCOMPARE(heard(Effect::Match, -1), heard(Effect::Match, 0));
    }

    void volumeScalesTheSamples() {
        QCOMPARE(peak(heard(Effect::Eat, 0, 50)), peak(heard(Effect::Eat)) / 4);
        QCOMPARE(peak(heard(Effect::Eat, 0, 0)), 0.0F);
        QCOMPARE(heard(Effect::Eat, 0, 400), heard(Effect::Eat));
    }

    void effectsAddUp() {
        Mixer mixer;
        mixer.play(Effect::Select);
        mixer.play(Effect::Tick);
        const Samples both = drain(mixer);
        const Samples select = heard(Effect::Select);
        const Samples tick = heard(Effect::Tick);
        for (qsizetype i = 0; i < both.size(); ++i)
            QVERIFY(std::abs(both[i] - select.value(i) - tick.value(i)) < 0.02F);
    }

    void oneEffectManyTimesAtOnceSoundsOnce() {
        Mixer mixer;
        for (int bomb = 0; bomb < 10; ++bomb)
            mixer.play(Effect::Blast);
        QCOMPARE(drain(mixer), heard(Effect::Blast));
    }

    void aPileUpStaysInRange() {
        Mixer mixer;
        for (int effect = 0; effect < effectCount; ++effect)
            mixer.play(static_cast<Effect>(effect));
        const float loudest = peak(drain(mixer));
        QVERIFY(loudest > 0.8F && loudest <= 1);
    }

    void theBufferSizeChangesNothing() {
        Mixer mixer;
        mixer.play(Effect::Crash);
        QCOMPARE(drain(mixer, 37).first(15'000), heard(Effect::Crash).first(15'000));
    }
};

SERPENTINE_TEST(MixerTest)
#include "mixer_test.moc"
