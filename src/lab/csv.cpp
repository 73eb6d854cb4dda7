#include "lab/csv.h"

#include "analysis/measure.h"
#include "text/text.h"

namespace jumplab {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";  // without it, Excel garbles names

// The lane's letter comes first, so no name can start a cell and be taken for a formula.
std::string lane_cell(std::size_t lane, std::string_view name) {
  std::string cell = {'"', static_cast<char>('A' + lane), ':', ' '};
  for (const char letter : name) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

std::string measurements_csv(std::span<const NamedTuning> lanes) {
  std::string csv = std::string(byte_order_mark) + "figure,unit";
  std::vector<Measurements> measured;
  for (const NamedTuning& lane : lanes) {
    csv += ',' + lane_cell(measured.size(), lane.name);
    measured.push_back(measure(lane.tuning));
  }
  for (const Figure& figure : figures()) {
    csv.append("\r\n").append(figure.key).append(",").append(figure.unit);
    for (const Measurements& lane : measured) {
      const std::optional<double>& value = lane.*figure.field;
      csv += ',' + (value ? format_number(*value, 4) : "");
    }
  }
  return csv + "\r\n";
}

std::string trace_csv(const Trace& trace, std::span<const NamedTuning> lanes, TimeSpan span) {
  std::string csv = std::string(byte_order_mark) + "lane,time,x,y,vx,vy,grounded\r\n";
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    const std::string name = lane_cell(lane, lanes[lane].name);
    for (const Sample& sample : trace.samples(static_cast<int>(lane), span)) {
      csv += name + ',' + format_number(to_seconds(sample.time), 4);
      for (const float value : {sample.x, sample.y, sample.vx, sample.vy}) csv += ',' + format_number(value, 4);
      csv += sample.is.has(Sample::Is::Grounded) ? ",1\r\n" : ",0\r\n";
    }
  }
  return csv;
}

}  // namespace jumplab
