#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "formats/pen_file.h"
#include "host/jpeg.h"
#include "host/picture_file.h"
#include "host/png.h"
#include "measure/pictures.h"
#include "support/workspace.h"

namespace boru::test {
namespace {

using namespace std::string_literals;

class MeasureCommand : public testing::Test {
 protected:
  MeasureCommand() { here.write("nib.png", encode_png(written_with(even_brush("fountain", 3, 1, 30)))); }

  nlohmann::json measured(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"measure", "--json"});
    const Outcome outcome = here.boru(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  void convert(std::vector<std::string> words) const {
    words.insert(words.begin(), {"convert", "nib.png"});
    const Outcome outcome = here.run(words);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  void expect_refusal(std::vector<std::string> arguments, std::string_view cause) const {
    here.write("pen.json", "kept");
    arguments.insert(arguments.begin(), {"measure", "-o", "pen.json"});
    const Outcome outcome = here.boru(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    EXPECT_EQ(here.read("pen.json"), "kept");
  }

  Workspace here;
};

TEST_F(MeasureCommand, PrintsJson) {
  const nlohmann::json json = measured({"nib.png"});
  EXPECT_EQ(json["model"], "nib");
  EXPECT_EQ(json["ends"], "cut");
  EXPECT_EQ(json["color"], "#000000");
  EXPECT_EQ(json["question"], "Should a hard-pressed horizontal get thicker?");
  EXPECT_NEAR(json["long_px"], 15, 0.1);
  EXPECT_NEAR(json["short_px"], 5, 0.1);
  EXPECT_NEAR(json["angle_deg"], 30, 0.3);
  EXPECT_NEAR(json["ratio"], 3, 0.06);
  EXPECT_LT(json["fits"]["ellipse"]["residual_px"], json["fits"]["power"]["residual_px"]);
  EXPECT_GT(json["widths"].size(), 30U);
  for (const nlohmann::json& row : json["widths"]) {
    const Point way = direction(row["direction_deg"].get<double>() - 30);
    EXPECT_NEAR(row["width_px"], length({15 * way.y, 5 * way.x}), 0.25) << row;
    EXPECT_GT(row["count"], 0);
  }
  EXPECT_EQ(measured({"nib.png", "--hard-horizontal", "thick"})["model"], "pressure");
}

TEST_F(MeasureCommand, PrintsATableAndTheQuestion) {
  const std::string text = here.boru({"measure", "nib.png"}).out;
  for (const char* part : {"direction  width, px  count", "thick-to-thin ratio", "Verdict: nib", "get thicker?"}) {
    EXPECT_NE(text.find(part), std::string::npos) << part;
  }
}

TEST_F(MeasureCommand, WritesAPenThatRenderWritesWith) {
  ASSERT_EQ(here.boru({"measure", "nib.png", "--scale", "5", "-o", "pen.json"}).status, 0);
  EXPECT_EQ(read_pen(here.read("pen.json")).name, "nib");
  here.write("lines.csv", "stroke,x,y\n0,0,0\n0,30,0\n1,40,0\n1,40,30\n2,50,0\n2,80,30\n3,90,30\n3,120,10\n");
  ASSERT_EQ(here.boru({"render", "lines.csv", "--brush", "pen.json", "--scale", "10", "-o", "again.png"}).status, 0);
  expect_nib(verdict_on(decode_picture(here.read("again.png"))), 30, 10, 30, 0.3);
}

TEST_F(MeasureCommand, WritesNoPenWhenUnsure) {
  EXPECT_TRUE(measured({"nib.png", "--crop", "0,0,20,20"})["long_px"].is_null());
  EXPECT_EQ(here.boru({"measure", "nib.png", "--crop", "0,0,20,20", "-o", "pen.json", "--report", "r.html"}).status, 1);
  EXPECT_FALSE(std::filesystem::exists(here.path("pen.json")));
  EXPECT_NE(here.read("r.html").find("too little ink"), std::string::npos);
}

TEST_F(MeasureCommand, WritesASelfContainedReport) {
  here.write("<script>&.png", here.read("nib.png"));
  ASSERT_EQ(here.boru({"measure", "<script>&.png", "--report", "r.html"}).status, 0);
  const std::string html = here.read("r.html");
  for (const char* part : {"data:image/jpeg;base64,/9j/", "data:image/png;base64,iVBORw0KGgo",
                           "Width against direction", "Written with the new pen"}) {
    EXPECT_NE(html.find(part), std::string::npos) << part;
  }
  for (const char* part : {"<script", "href=", "src=\"h", "url(h"})
    EXPECT_EQ(html.find(part), std::string::npos) << part;
}

TEST_F(MeasureCommand, ReadsEveryKindOfPngAndJpeg) {
  const std::vector<std::vector<std::string>> conversions{
      {"PNG8:picture"},
      {"-interlace", "PNG", "PNG48:picture"},
      {"-define", "png:bit-depth=16", "-define", "png:color-type=0", "PNG:picture"},
      {"-negate", "-background", "navy", "-alpha", "shape", "PNG32:picture"},
      {"-negate", "-background", "white", "-alpha", "shape", "PNG64:picture"},
      {"-colorspace", "gray", "JPEG:picture"},
      {"-type", "truecolor", "-interlace", "JPEG", "JPEG:picture"},
      {"-type", "truecolor", "-sampling-factor", "3x1", "JPEG:picture"},
      {"-colorspace", "CMYK", "JPEG:picture"},
  };
  for (const std::vector<std::string>& words : conversions) {
    SCOPED_TRACE(testing::PrintToString(words));
    convert(words);
    expect_nib(verdict_on(decode_picture(here.read("picture"))), 15, 5, 30);
  }
}

TEST_F(MeasureCommand, TurnsAPictureAsImageMagickDoes) {
  convert({"-crop", "96x64+120+100", "+repage", "stored.jpg"});
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif = "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                             orientation + std::string(6, 0);
    here.write("turned.jpg", here.read("stored.jpg").insert(2, exif));
    ASSERT_EQ(here.run({"convert", "turned.jpg", "-auto-orient", "upright.png"}).status, 0);
    EXPECT_TRUE(decode_picture(here.read("turned.jpg")) == decode_png(here.read("upright.png"))) << int{orientation};
  }
}

TEST_F(MeasureCommand, RefusesBadInputInOneLine) {
  const std::string png = here.read("nib.png");
  std::string jpeg = encode_jpeg(decode_png(png), 80);
  const auto expect_refusal_of = [&](std::string_view bytes, std::string_view cause) {
    here.write("bad", bytes);
    expect_refusal({"bad"}, "bad: "s.append(cause));
  };
  expect_refusal_of("", "the file is empty");
  expect_refusal_of("GIF89a", "not a PNG or JPEG");
  expect_refusal_of(png.substr(0, png.size() / 2), "the PNG file is cut short");
  expect_refusal_of(jpeg.substr(0, jpeg.size() / 2), "the JPEG file is cut short");
  expect_refusal_of(jpeg.substr(0, 30), "the JPEG file");
  expect_refusal_of(jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x80\0\x80\0"s),
                    "a picture of 32768 x 32768 px is past the limit");
  expect_refusal({"absent.png"}, "absent.png");
  expect_refusal({"nib.png", "--crop", "5000,0,10,10"}, "the crop holds none of the picture");
  expect_refusal({"nib.png", "--scale", "0"}, "--scale");
  expect_refusal({"nib.png", "--hard-horizontal", "maybe"}, "neither thin nor thick");
  expect_refusal({"nib.png", "--report", "./nib.png"}, "the same file");
  EXPECT_EQ(here.read("nib.png"), png);
}

}  // namespace
}  // namespace boru::test
