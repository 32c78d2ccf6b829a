import SheenProgress

var primes: [Int] = []
for number in (2..<60_000).withProgress(style: .rainbow, label: "Sieving") {
  if !primes.contains(where: number.isMultiple) { primes.append(number) }
}
print(primes.count, "primes")
