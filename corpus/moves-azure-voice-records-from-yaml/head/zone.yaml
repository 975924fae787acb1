name: voice.example.com
ttl: 300
srv:
  _sip._tcp: 5080
  _sips._tcp: 5061
aaaa:
  sbc1: "2001:db8::1"
  sbc2: "2001:db8::2"
ns:
  lab: ns1.example.net.
