#include "tests/bench/private_desktop.h"

#include "tests/support/scratch_folder.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSet>
#include <QThread>

namespace serpentine {
namespace {

constexpr qint64 screenPixels = qint64{1280} * 800;

/// Starts a server, and returns the line in which it gives its address.
QString serve(QProcess& server, const QString& command) {
    server.startCommand(command);
    while (!server.canReadLine())
        if (!server.waitForReadyRead())
            qFatal("Cannot start %s", qPrintable(command));
    return QString::fromUtf8(server.readLine()).trimmed();
}

void stop(QProcess& process) {
    process.terminate();
    process.waitForFinished();
}

/// The sum of the fields with this name in a status file of /proc.
double statusFigure(const QString& folder, const QString& name) {
    const QRegularExpression field(name + ":\\s*(\\d+)");
    double sum = 0;
    for (const auto& match : field.globalMatch(QString::fromUtf8(contentsOf(folder + "/status"))))
        sum += match.captured(1).toDouble();
    return sum;
}

double contextSwitches(const QString& process) {
    const QDir threads(process + "/task");
    double sum = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        sum += statusFigure(threads.filePath(thread), "ctxt_switches");
    return sum;
}

} // namespace

PrivateDesktop::PrivateDesktop() : screen_(home_.filePath("Xvfb_screen0")) {
    const QString screen =
        "Xvfb -displayfd 1 -noreset -screen 0 1280x800x24 -fbdir " + home_.path();
    environment_.insert("DISPLAY", ':' + serve(server_, screen));
    environment_.insert("DBUS_SESSION_BUS_ADDRESS",
                        serve(bus_,
                              "dbus-daemon --nofork --print-address \"--config-file=" SOURCE_DIR
                              "/tests/support/bus.conf\""));
    environment_.insert("HOME", home_.path());
    environment_.insert("LC_ALL", "C.UTF-8");
    // The pixels follow a header.
    const qint64 bytes = screenPixels * 4;
    const uchar* mapped =
        screen_.open(QIODevice::ReadOnly) ? screen_.map(screen_.size() - bytes, bytes) : nullptr;
    if (!mapped)
        qFatal("Cannot read the screen");
    pixels_ = {reinterpret_cast<const QRgb*>(mapped), screenPixels};
}

PrivateDesktop::~PrivateDesktop() {
    stop(bus_);
    stop(server_);
}

PrivateDesktop::Cost PrivateDesktop::launch(const QStringList& command, bool atRest) {
    while (showsPicture())
        QThread::msleep(10);
    QProcess program;
    program.setProcessEnvironment(environment_);
    QElapsedTimer watch;
    watch.start();
    program.start(command.first(), command.sliced(1));
    while (!showsPicture()) {
        if (watch.hasExpired(20'000))
            qFatal("%s shows nothing", qPrintable(command.first()));
        QThread::usleep(500);
    }
    Cost cost{static_cast<double>(watch.nsecsElapsed()) / 1e6};
    if (atRest) {
        const QString process = "/proc/" + QString::number(program.processId());
        QThread::sleep(5); // A first move is pointed out for a while.
        const double before = contextSwitches(process);
        QThread::sleep(3);
        cost.wakeUpsASecond = (contextSwitches(process) - before) / 3;
        cost.memoryMiB = statusFigure(process, "VmRSS") / 1024;
    }
    stop(program);
    return cost;
}

bool PrivateDesktop::showsPicture() const {
    constexpr std::size_t sampleStep = 97;
    QSet<QRgb> colours;
    for (std::size_t index = 0; index < pixels_.size(); index += sampleStep)
        colours << pixels_[index];
    return colours.size() > 32;
}

} // namespace serpentine
