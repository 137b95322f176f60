#include "app/game/view/celebration.h"

#include "app/game/loop/tween.h"
#include "app/sound/sound_player.h"
#include "app/ui/button.h"
#include "app/ui/plate.h"
#include "app/ui/ribbon.h"
#include "resources/art/confetti.h"
#include "resources/art/mascot.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

namespace {

constexpr qreal celebrationLength = 4;

struct CelebrationLayout {
    QRectF ribbon;
    QRectF panel;
    QRectF mascot;
    QRectF stars;
    QRectF sentence;
    qreal letters = 0; ///< The largest size of the sentence.
    QRectF signature;
    QRectF onward;
    QRectF back;
};

constexpr CelebrationLayout chapterLayout{.ribbon = {-480, -274, 960, 96},
                                          .panel = {-300, -230, 600, 500},
                                          .mascot = {-130, -176, 260, 216},
                                          .stars = {-112, 48, 224, 72},
                                          .sentence = {-270, 122, 540, 88},
                                          .letters = 28,
                                          .onward = {-150, 212, 300, 100}};
constexpr CelebrationLayout letterLayout{.ribbon = {-480, -376, 960, 96},
                                         .panel = {-390, -332, 780, 590},
                                         .mascot = {-100, -276, 200, 166},
                                         .stars = {-112, -106, 224, 68},
                                         .sentence = {-345, -34, 690, 186},
                                         .letters = 44,
                                         .signature = {-345, 152, 690, 48},
                                         .onward = {-220, 206, 440, 100},
                                         .back = {-130, 312, 260, 72}};

} // namespace

Celebration::Celebration(const Occasion& occasion, QWidget* parent)
    : QWidget(parent), ribbon_(new Ribbon(occasion.title, tones::red, this)),
      sentence_(new QLabel(this)), signature_(new QLabel(this)),
      stars_(new Plate("chapterStars", this)),
      onward_(new Button("onward", occasion.onward, tones::green, {}, this)) {
    setObjectName("celebration");
    for (QLabel* label : {sentence_, signature_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
    }
    sentence_->setWordWrap(true);
    sentence_->setText(occasion.sentence);
    signature_->setText(occasion.signature);
    signature_->setProperty("role", "quiet");
    occasion.mostStars > 0 ? stars_->setStars(occasion.stars, occasion.mostStars) : stars_->hide();
    setFocusProxy(onward_);
    connect(onward_, &Button::clicked, this, &Celebration::dismissed);
    if (!occasion.back.isEmpty()) {
        back_ = new Button("back", occasion.back, tones::slate, Symbol::Boards, this);
        connect(back_, &Button::clicked, this, &Celebration::backRequested);
    }
}

void Celebration::begin(SoundPlayer& sound, GameLoop* loop) {
    sound.play(SoundEffect::Record);
    if (loop)
        new Tween(*loop, *this, celebrationLength, [this](qreal time) {
            time_ = time;
            update();
        });
    const QString words = Prose::paragraph(
        {ribbon_->text(), stars_->accessibleName(), sentence_->text(), signature_->text()});
    // Queued, because the page is not yet in its window.
    QMetaObject::invokeMethod(
        this, [this, words] { announce(*this, words); }, Qt::QueuedConnection);
}

QRect Celebration::placed(const QRectF& area) const {
    const qreal scale = std::min(width() / 1000.0, height() / 800.0);
    return QRectF(QRectF(rect()).center() + area.topLeft() * scale, area.size() * scale).toRect();
}

void Celebration::resizeEvent(QResizeEvent* /*event*/) {
    const CelebrationLayout& layout = back_ ? letterLayout : chapterLayout;
    ribbon_->setGeometry(placed(layout.ribbon));
    stars_->setGeometry(placed(layout.stars));
    sentence_->setGeometry(placed(layout.sentence));
    signature_->setGeometry(placed(layout.signature));
    onward_->setGeometry(placed(layout.onward));
    if (back_)
        back_->setGeometry(placed(layout.back));
    const qreal scale = sentence_->height() / layout.sentence.height();
    signature_->setFont(heavyFont(30 * scale));
    sentence_->setFont(fittedFont(heavyFont(layout.letters * scale), sentence_->rect(),
                                  Qt::AlignCenter | Qt::TextWordWrap, sentence_->text()));
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(),
                     theme.isHighContrast() ? theme.window : withAlpha(ink, back_ ? 0.25 : 0.6));
    paintRays(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintConfetti(painter, rect(), time_);
    const CelebrationLayout& layout = back_ ? letterLayout : chapterLayout;
    const QRectF panel = placed(layout.panel);
    paintPanel(painter, panel, panel.height() / 44, backingOf(theme), theme);
    const QRectF mascot = placed(layout.mascot);
    paintGlow(painter, mascot.center(), 0.72 * mascot.height(), withAlpha(tones::yellow.body, 0.7),
              theme);
    for (const auto& [at, size] : {std::pair(QPointF(-0.72, -0.2), 0.1),
                                   {{-0.54, 0.2}, 0.06},
                                   {{0.66, -0.26}, 0.07},
                                   {{0.76, 0.14}, 0.11}})
        paintGlint(painter, mascot.center() + at * mascot.height(), size * mascot.height(),
                   tones::yellow.body);
    const qreal jump = qAbs(qSin(2 * M_PI * time_)) * (1 - time_ / celebrationLength);
    paintMascot(painter, mascot.translated(0, -jump * mascot.height() / 8),
                {Mascot::Stance::Coiled, Mascot::Mood::Cheering, {0, -0.3}, jump}, theme);
}

void Celebration::paintRays(QPainter& painter, const Theme& theme) const {
    constexpr int rays = 14;
    if (theme.isHighContrast())
        return;
    const qreal turn = 0.05 * std::pow(1 - time_ / celebrationLength, 2);
    const qreal reach = width() + height();
    painter.save();
    painter.translate(rect().center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(tones::gold.light, 0.1));
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPolygon(QPolygonF({{},
                                       polar(reach, (ray - 0.22) / rays - turn),
                                       polar(reach, (ray + 0.22) / rays - turn)}));
    painter.restore();
}

} // namespace serpentine
