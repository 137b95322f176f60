#include "app/screens/scores/end_pictures.h"

#include "app/game/replay/played_game.h"
#include "core/session/playback.h"
#include "resources/files/replay_file.h"

#include <QGuiApplication>
#include <QPainter>
#include <QtMath>

namespace serpentine {
namespace {

/// A recording that takes longer to play, or has more characters, lets the others go first.
constexpr std::chrono::milliseconds shortPlayback{100};
constexpr qsizetype shortRecording = 200'000;
/// More rows than any screen shows.
constexpr qsizetype mostPassedOver = 100;
/// The art is made for cells of a good size, so it is drawn large and then reduced.
constexpr QSize smallestCanvas(420, 300);

QImage withoutClearMargins(const QImage& image) {
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(line[x]) > 0 && !used.contains(x, y))
                used |= QRect(x, y, 1, 1);
    }
    return image.copy(used);
}

QImage reducedPicture(QSize pixels, const std::function<void(QPainter&, const QRectF&)>& paint) {
    QImage canvas((2 * pixels).expandedTo(smallestCanvas), QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, canvas.rect());
    painter.end();
    return withoutClearMargins(canvas).scaled(pixels, Qt::KeepAspectRatio,
                                              Qt::SmoothTransformation);
}

} // namespace

EndPictures::EndPictures(StoreKeeper& keeper, const Catalogue& catalogue, QObject* parent)
    : QObject(parent), keeper_(keeper), catalogue_(catalogue) {
    // A restore may bring a recording that was missing.
    connect(&keeper, &StoreKeeper::changed, this, [this] { troubles_.clear(); });
}

QPixmap EndPictures::picture(const QUuid& game, QSize size, qreal pixelRatio) {
    const Request request{game, size, pixelRatio,
                          Theme::of(QGuiApplication::palette()).onDark().kind};
    if (const QPixmap* kept = pictures_[request])
        return *kept;
    if (!size.isEmpty() && !has(game, Trouble::Unusable))
        ask(request);
    return {};
}

bool EndPictures::has(const QUuid& game, Trouble trouble) const {
    const Trouble* known = troubles_[game];
    return known && *known == trouble;
}

void EndPictures::ask(const Request& request) {
    if (!std::exchange(isViewPainting_, true)) {
        for (const Request& earlier : std::exchange(waiting_, {}))
            passedOver_ << earlier.game;
        passedOver_ = passedOver_.last(std::min(passedOver_.size(), mostPassedOver));
        QMetaObject::invokeMethod(this, &EndPictures::endPainting, Qt::QueuedConnection);
    }
    passedOver_.removeAll(request.game);
    if (request != working_ && !waiting_.contains(request))
        waiting_ << request;
}

void EndPictures::endPainting() {
    isViewPainting_ = false;
    const auto isShort = [this](const Request& request) {
        return !has(request.game, Trouble::Long);
    };
    std::ranges::stable_partition(waiting_, isShort);
    if (working_ && !isShort(*working_) && !waiting_.isEmpty() && isShort(waiting_.first())) {
        job_.cancel();
        passedOver_ << std::exchange(working_, std::nullopt)->game;
    }
    if (!working_ || waiting_.isEmpty())
        takeNext();
}

void EndPictures::takeNext() {
    // The view may have painted only its new rows, and still show some of the others.
    if (waiting_.isEmpty())
        for (const QUuid& game : std::exchange(passedOver_, {}))
            Q_EMIT ready(game);
    if (working_ || waiting_.isEmpty() || isViewPainting_)
        return;
    working_ = waiting_.takeFirst();
    job_.start(std::bind_front(play, keeper_.folders(), working_->game,
                               has(working_->game, Trouble::Long)),
               [this](const Played& played) { played ? draw(*played) : giveUp(played.error()); });
}

EndPictures::Played EndPictures::play(const UserFolders& folders, const QUuid& game, bool isPatient,
                                      const BackgroundJob::Cancelled& cancelled) {
    if (!Store::exists(folders))
        return Trouble::Unusable;
    const auto text = attempt([&] {
        return orThrow(orThrow(StoreKeeper::openBriefly(folders, false)).games().recording(game));
    });
    if (!text)
        return Trouble::Unread;
    if (!isPatient && text->size() > shortRecording)
        return Trouble::Long;
    auto recording = recordingFromText(*text);
    if (!recording)
        return Trouble::Unusable;
    auto playback = Playback::start(*std::move(recording));
    if (!playback)
        return Trouble::Unusable;
    const QDeadlineTimer deadline(shortPlayback);
    if (!playback->seekUnless(playback->length(),
                              [&] { return cancelled() || (!isPatient && deadline.hasExpired()); }))
        return Trouble::Long;
    if (!verdictOf(*playback).valid())
        return Trouble::Unusable;
    return Ending{playback->session().clone(), looksIn(playback->recording())};
}

// The catalogue belongs to this thread, which is why playing and drawing are two jobs.
void EndPictures::draw(const Ending& ending) {
    const Request request = *working_;
    const EndStyle style{Theme::of(request.theme), catalogue_.headingOf(*ending.session).scenery,
                         ending.looks};
    job_.start(
        [request, style, session = ending.session,
         paintEnd = catalogue_.gameOf(ending.session->setup()).paintEnd](const auto&) {
            const QSizeF pixels = QSizeF(request.size) * request.pixelRatio;
            return reducedPicture(QSize(qFloor(pixels.width()), qFloor(pixels.height())),
                                  [&](QPainter& painter, const QRectF& area) {
                                      paintEnd(*session, painter, area, style);
                                  });
        },
        [this, request](QImage image) {
            image.setDevicePixelRatio(request.pixelRatio);
            // The cache would refuse a larger one, and it would be made again without end.
            const qsizetype bytes = std::min(image.sizeInBytes(), mostBytes / 2);
            pictures_.insert(request, new QPixmap(QPixmap::fromImage(std::move(image))), bytes);
            working_.reset();
            Q_EMIT ready(request.game);
            takeNext();
        });
}

void EndPictures::giveUp(Trouble trouble) {
    const QUuid game = std::exchange(working_, std::nullopt)->game;
    troubles_.insert(game, new Trouble(trouble));
    if (trouble == Trouble::Long)
        passedOver_ << game;
    takeNext();
}

} // namespace serpentine
